from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse

from games.core.deals.models import Deal
from games.core.plays.models import Play
from games.ids import ID_LENGTH
from games.players.models import Player

PLAY_KIND = "daily"
TIME_LIMIT = timedelta(hours=1)
LAST_CALL = timedelta(minutes=2)
"""How long after midnight an attempt that was opened in time may still be begun."""


def day_board(game: str, day: date | str, *, clean: bool = False) -> str:
    """The id of a day's leaderboard, or of the one that holds only its clean attempts."""
    return f"daily-{game}-{day}" + "-clean" * clean


class Daily(models.Model):
    """Its deal stays secret until the day is over and the last attempt has ended."""

    game = models.CharField(max_length=32)
    day = models.DateField()
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")
    difficulty = models.CharField(max_length=8, blank=True, db_default="", default="")
    """Empty if the deal was any that a fair player has won."""
    first_sight_first = models.BooleanField(default=True)
    """Whether first sight ranks above a peek. Days from before that rule keep their order."""
    par_home = models.PositiveSmallIntegerField(null=True, blank=True)
    par_time_ms = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("game", "day", name="one_daily_a_game_and_day")]

    def get_absolute_url(self) -> str:
        return reverse("daily-day", args=[self.game, self.day])

    @property
    def ends_at(self) -> datetime:
        return datetime.combine(self.day + timedelta(days=1), time.min, UTC)

    @property
    def leaderboard_id(self) -> str:
        return day_board(self.game, self.day)


class Attempt(models.Model):
    daily = models.ForeignKey(Daily, models.PROTECT, related_name="attempts", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="attempts")
    play = models.OneToOneField(Play, models.CASCADE, related_name="attempt")
    counts = models.BooleanField(default=True)
    """False if a guest made it, and then logged in to an account that had played this daily."""
    points = models.PositiveSmallIntegerField(null=True, blank=True)
    """Set once it has ended, unless it counts for nothing."""
    is_open = models.BooleanField(default=True)
    """True until its end has been posted."""
    due_at = models.DateTimeField(null=True, blank=True)
    """When the clock must next look at an open attempt."""

    class Meta:
        indexes = [
            models.Index(fields=["daily"], condition=Q(is_open=True), name="attempt_open"),
            models.Index(fields=["due_at"], condition=Q(is_open=True), name="attempt_due"),
        ]
        constraints = [
            models.UniqueConstraint(
                "daily", "player", condition=Q(counts=True), name="one_attempt_a_player"
            )
        ]


class PlayedLine(models.Model):
    """What an attempt's moves are recognised by. It is kept only while the day's seed is secret.

    It names its play but outlives it, so deleting a scouting account does not hide its line.
    """

    play_id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    daily = models.ForeignKey(Daily, models.CASCADE, related_name="lines", db_index=False)
    home = models.PositiveSmallIntegerField()
    made_at = models.DateTimeField()
    """When its middle move was made."""
    pairs = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["daily", "-home", "-made_at"], name="played_line_order")]
