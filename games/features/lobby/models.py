from django.db import models
from django.utils import timezone

from games.players.models import Player


class Ticket(models.Model):
    """A place in a queue for a quick match. It is deleted as it becomes a seat."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tickets", db_index=False)
    game = models.CharField(max_length=32)
    """The key of a `Category`."""
    rating = models.IntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    """Renewed for as long as its socket is open, so that it lapses if that process dies."""

    class Meta:
        constraints = [models.UniqueConstraint("player", "game", name="one_ticket_a_queue")]
