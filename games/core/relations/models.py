from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.players.models import Player


class Relation(models.Model):
    """One account follows another or blocks it, and never both."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="relations", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="related_by")
    is_block = models.BooleanField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint("player", "other", name="one_relation_a_pair"),
            models.CheckConstraint(condition=~Q(player=F("other")), name="relation_is_to_another"),
        ]
