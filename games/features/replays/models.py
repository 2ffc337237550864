from django.db import models
from django.utils import timezone


class Review(models.Model):
    """The solver's study of one line of moves. Plays with the same line share it."""

    id = models.CharField(primary_key=True, max_length=32)
    """A hash of the game, the seed and the line."""
    record = models.JSONField()
    """The game's record, without undos and the moves that they undid."""
    known_win = models.TextField(blank=True)
    """A winning line from the start, if the deal came from the pool."""
    asked_at = models.DateTimeField(default=timezone.now)
    progress = models.JSONField(null=True, blank=True)
    finding = models.JSONField(null=True, blank=True)

    @property
    def is_done(self) -> bool:
        """A win has its verdict at once, and waits for the rest."""
        return self.finding is not None and "awaits_chances" not in self.finding
