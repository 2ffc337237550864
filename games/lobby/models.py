from django.db import models
from django.utils import timezone

from games.players.models import Player


class Ticket(models.Model):
    """A place in the queue for a quick match. It is deleted as it becomes a seat."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="ticket")
    game = models.CharField(max_length=32)
    rating = models.IntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    """Renewed for as long as its socket is open, so that it lapses if that process dies."""

    def __str__(self) -> str:
        return f"{self.player} for {self.game}"
