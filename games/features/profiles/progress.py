"""How a player's recent unaided games have gone, and whether that is getting better."""

from statistics import fmean, median_low
from typing import NamedTuple

from django.db.models import Case, When

from games.core.leaderboards.results import ALL_CARDS
from games.core.plays.unaided import TIMED_WIN, unaided_plays
from games.core.terms.categories import Category
from games.features.profiles.charts import polyline
from games.players.models import Player

GAMES_COUNTED = 100
LEAST_FOR_A_TREND, MOST_IN_A_HALF = 3, 20
_GAMES_A_STEP = 20
"""The chart is smoothed over one more game for each so many that it shows."""


class Form(NamedTuple):
    games: int
    percent_finished: int
    median_ms: int | None
    """Of the wins."""
    average_home: int

    @classmethod
    def of(cls, results: list[tuple[int, int | None]]) -> "Form":
        """Each result is the cards home, and the time if it is a win that the server timed."""
        times = [time_ms for _, time_ms in results if time_ms is not None]
        return cls(
            len(results),
            round(100 * sum(home == ALL_CARDS for home, _ in results) / len(results)),
            median_low(times) if times else None,
            round(fmean(home for home, _ in results)),
        )


class Progress(NamedTuple):
    form: Form
    halves: tuple[Form, Form] | None
    """The latest games, and as many before them."""
    points: str
    """Of a polyline of cards home, smoothed."""

    @property
    def columns(self) -> list[Form]:
        return [self.form, *reversed(self.halves or ())]


def progress_of(player: Player, category: Category) -> Progress | None:
    ended = unaided_plays(player, category).filter(ended_at__isnull=False)
    plays = ended.exclude(attempt__counts=False)
    time = Case(When(TIMED_WIN, then="best_time_ms"))
    latest = plays.order_by("-created_at").values_list("best_home", time)
    if not (results := list(latest[:GAMES_COUNTED])):
        return None
    half = min(len(results) // 2, MOST_IN_A_HALF)
    halves = None
    if half >= LEAST_FOR_A_TREND:
        halves = Form.of(results[:half]), Form.of(results[half : 2 * half])
    homes = [home for home, _ in results]
    window = 1 + len(homes) // _GAMES_A_STEP
    smoothed = [fmean(homes[at : at + window]) for at in reversed(range(len(homes)))]
    return Progress(Form.of(results), halves, polyline(smoothed, min(smoothed), ALL_CARDS))
