from django.db import models
from django.utils import timezone

from games.core.plays.models import Play
from games.players.models import Player

# openskill's own scale, and how it is shown.
FIRST_MU, FIRST_SIGMA = 25.0, 25 / 3
FIRST_RATING, POINTS_A_MU = 1500, 40
PROVISIONAL_RACES = 10


def shown(mu: float) -> int:
    return round(FIRST_RATING + POINTS_A_MU * (mu - FIRST_MU))


class Rating(models.Model):
    player = models.ForeignKey(Player, models.PROTECT, related_name="ratings", db_index=False)
    game = models.CharField(max_length=32)
    """The key of a `Category`, so sprints have ratings of their own."""
    mu = models.FloatField(default=FIRST_MU)
    sigma = models.FloatField(default=FIRST_SIGMA)
    races = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("player", "game", name="one_rating_a_game")]

    def __str__(self) -> str:
        return f"{self.value}{'?' * self.is_provisional}"

    @property
    def value(self) -> int:
        return shown(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.races < PROVISIONAL_RACES


class Outcome(models.IntegerChoices):
    LOSS = -1
    DRAW = 0
    WIN = 1


class RatingChange(models.Model):
    """What one play did to a rating. A play can have only one, so no race is counted twice."""

    play = models.OneToOneField(
        Play, models.PROTECT, primary_key=True, related_name="rating_change"
    )
    rating = models.ForeignKey(Rating, models.PROTECT, related_name="changes")
    opponent = models.ForeignKey(Player, models.PROTECT, related_name="+")
    outcome = models.SmallIntegerField(choices=Outcome)
    mu_before = models.FloatField()
    mu_change = models.FloatField()
    sigma_change = models.FloatField()
    share = models.FloatField(default=1, db_default=1)
    """How much of the usual change this was. A repeated win over one opponent pays less."""
    was_provisional = models.BooleanField()
    """Whether the rating was still provisional after this race."""
    taken_back = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["rating", "made_at"], name="rating_change_order")]

    def __str__(self) -> str:
        return f"{self.points:+}"

    @property
    def after(self) -> int:
        return shown(self.mu_before + self.mu_change)

    @property
    def points(self) -> int:
        return self.after - shown(self.mu_before)
