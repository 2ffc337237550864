from django.db import models
from django.db.models import Q
from django.utils import timezone


class Review(models.Model):
    """The solver's study of one line of moves. Plays with the same line share it."""

    id = models.CharField(primary_key=True, max_length=32)
    """A hash of the game, the seed and the line."""
    record = models.JSONField()
    """With only the moves that stand."""
    known_win = models.TextField(blank=True)
    """From the deal, if it came proven."""
    asked_at = models.DateTimeField(default=timezone.now)
    claimed_until = models.DateTimeField(default=timezone.now)
    """A process is working on it. If that dies, another starts again after this."""
    progress = models.JSONField(null=True, blank=True)
    finding = models.JSONField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["asked_at"], condition=Q(finding__isnull=True), name="review_due")
        ]

    def __str__(self) -> str:
        return self.id
