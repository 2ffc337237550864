from django.db import models
from django.db.models import Q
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
    claimed_until = models.DateTimeField(default=timezone.now)
    """Only release 0.1.0 reads this. It stays, so that its processes can run during an upgrade."""
    progress = models.JSONField(null=True, blank=True)
    finding = models.JSONField(null=True, blank=True)

    class Meta:
        # Like `claimed_until`, this serves only the processes of release 0.1.0.
        indexes = [
            models.Index(fields=["asked_at"], condition=Q(finding__isnull=True), name="review_due")
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def is_done(self) -> bool:
        """A verdict can come first: a win has one at once, and release 0.1.0 stored no more."""
        return self.finding is not None and "awaits_chances" not in self.finding
