"""A day's leaderboard as one reader sees it."""

from typing import NamedTuple

from games.daily.models import Attempt, Daily
from games.daily.starting import attempt_of
from games.leaderboards.reading import PAGE_SIZE, Page, Ranking, Row
from games.leaderboards.results import ALL_CARDS, home_in, result_of
from games.players.models import Player

CARDS_A_BAR = 8


class Bar(NamedTuple):
    """Everyone who brought home from `least` to `most` cards."""

    least: int
    most: int
    players: int
    own: bool


class Standings(NamedTuple):
    page: Page
    attempt: Attempt | None
    own: Row | None
    """The reader's row, or the one that they would have if they were ranked."""
    bars: list[Bar]


def read_standings(
    daily: Daily, reader: Player | None, number: int, size: int = PAGE_SIZE
) -> Standings:
    ranking = Ranking(daily.leaderboard_id)
    page, attempt = ranking.page(number, reader, size), attempt_of(daily, reader)
    own = page.own
    if reader and not own and attempt and attempt.play.started_at and not attempt.play.voided:
        band, key, figures = result_of(attempt.play)
        own = Row(ranking.place(band, key), reader, figures)
    return Standings(page, attempt, own, _bars(ranking, own))


def _bars(ranking: Ranking, own: Row | None) -> list[Bar]:
    """The last is the winners' alone."""
    counts = [0] * (ALL_CARDS // CARDS_A_BAR + 1)
    for band, count in ranking.bands:
        counts[home_in(band) // CARDS_A_BAR] += count
    own_bar = own.figures["home"] // CARDS_A_BAR if own else None
    return [
        Bar(bar * CARDS_A_BAR, min((bar + 1) * CARDS_A_BAR - 1, ALL_CARDS), count, bar == own_bar)
        for bar, count in enumerate(counts)
    ]
