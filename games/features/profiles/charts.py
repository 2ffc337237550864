"""The profile's two pictures, as the numbers that its template draws."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import Max

from games.contests.daily.streaks import played_by
from games.core.leaderboards.results import ALL_CARDS
from games.core.ratings.models import FIRST_RATING
from games.players.models import Player

WIDTH, HEIGHT = 300, 60
RACES_SHOWN = 200
WEEKS = 26


class RatingChart(NamedTuple):
    points: str
    """Of a polyline, one a race."""
    lowest: int
    highest: int


class Day(NamedTuple):
    date: date
    home: int | None
    """The most that any of the day's dailies brought home, if one was played."""

    @property
    def level(self) -> int:
        """0 unplayed, 1 to 3 by cards home, and 4 for a win."""
        return 0 if self.home is None else 1 + self.home * 3 // ALL_CARDS


def rating_chart(course: list[tuple[datetime, int]]) -> RatingChart:
    values = [FIRST_RATING, *(value for _, value in course)][-RACES_SHOWN:]
    lowest, highest = min(values), max(values)
    return RatingChart(polyline(values, lowest, highest), lowest, highest)


def polyline(values: Sequence[float], lowest: float, highest: float) -> str:
    across, up = WIDTH / max(1, len(values) - 1), HEIGHT / max(1, highest - lowest)
    points = (f"{i * across:.1f},{(highest - value) * up:.1f}" for i, value in enumerate(values))
    return " ".join(points)


def calendar(player: Player, today: date) -> list[Day]:
    """Every day of the last half-year, from a Monday."""
    first = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    played = played_by(player).filter(daily__day__gte=first).values_list("daily__day")
    best = dict(played.annotate(Max("play__best_home")))
    days = (first + timedelta(days=number) for number in range((today - first).days + 1))
    return [Day(day, best.get(day)) for day in days]
