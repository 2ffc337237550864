from datetime import UTC, datetime, time, timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse

from games.deals.models import Deal
from games.players.models import Player
from games.plays.models import Play

PLAY_KIND = "daily"
TIME_LIMIT = timedelta(hours=1)
LAST_CALL = timedelta(minutes=2)
"""How long after midnight an attempt that was opened in time may still be begun."""


class Daily(models.Model):
    """Its deal stays secret until the day is over and the last attempt has ended."""

    game = models.CharField(max_length=32)
    day = models.DateField()
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")

    class Meta:
        constraints = [models.UniqueConstraint("game", "day", name="one_daily_a_game_and_day")]

    def __str__(self) -> str:
        return f"{self.game} of {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("daily-day", args=[self.game, self.day])

    @property
    def ends_at(self) -> datetime:
        return datetime.combine(self.day + timedelta(days=1), time.min, UTC)

    @property
    def leaderboard_id(self) -> str:
        return f"daily-{self.game}-{self.day}"


class Attempt(models.Model):
    daily = models.ForeignKey(Daily, models.PROTECT, related_name="attempts", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="attempts")
    play = models.OneToOneField(Play, models.CASCADE, related_name="attempt")
    counts = models.BooleanField(default=True)
    """False for a guest's that met the account's own at a login."""
    points = models.PositiveSmallIntegerField(null=True, blank=True)
    """Set once it has ended, unless it counts for nothing."""
    posted_seq = models.IntegerField(default=-1)
    """The play's `seq` when the leaderboard last heard of it."""
    is_open = models.BooleanField(default=True)
    """True until its end has been posted, and again whenever it must be posted anew."""

    class Meta:
        indexes = [models.Index(fields=["daily"], condition=Q(is_open=True), name="attempt_open")]
        constraints = [
            models.UniqueConstraint(
                "daily", "player", condition=Q(counts=True), name="one_attempt_a_player"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.daily}"
