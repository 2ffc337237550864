from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.players.models import Player
from games.plays.models import Play


class StandIn(models.Model):
    """A bot has a `strength`. A ghost has a `source`, until that is deleted."""

    play = models.OneToOneField(Play, models.CASCADE, primary_key=True, related_name="stand_in")
    strength = models.CharField(max_length=8, blank=True)
    source = models.ForeignKey(Play, models.SET_NULL, null=True, blank=True, related_name="ghosts")
    runner = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    """Whose name a ghost bears."""
    script = models.JSONField(null=True, blank=True)
    """Each move, and when it falls due. A bot's is written after the countdown has begun."""

    is_done = models.BooleanField(default=False)
    driver = models.CharField(max_length=16, blank=True)
    """The process that makes its moves, for as long as it renews `driven_until`."""
    driven_until = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["driver"], condition=Q(is_done=False), name="stand_in_due")]

    def __str__(self) -> str:
        return self.play_id
