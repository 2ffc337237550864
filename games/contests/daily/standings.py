"""A day's leaderboard as one reader sees it."""

from collections.abc import Collection
from typing import NamedTuple

from games.contests.daily.models import Attempt, Daily, day_board
from games.contests.daily.starting import attempt_of
from games.core.leaderboards.reading import Page, Ranking, Row
from games.core.leaderboards.results import ALL_CARDS, home_in, result_of
from games.core.plays import endings, progress
from games.players.models import Player
from games.runtime.paging import PAGE_SIZE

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

    @property
    def tallest(self) -> int:
        return max(1, *(bar.players for bar in self.bars))


def read_standings(
    daily: Daily,
    reader: Player | None,
    number: int,
    size: int = PAGE_SIZE,
    *,
    clean: bool = False,
    among: Collection[str] | None = None,
) -> Standings:
    endings.wait_until_settled()
    progress.wait_until_told()
    ranking = Ranking(day_board(daily.game, daily.day, clean=clean), among)
    page, attempt = ranking.page(number, reader, size), attempt_of(daily, reader)
    own = page.own
    play = attempt.play if attempt and (attempt.play.is_clean or not clean) else None
    if reader and play and play.started_at and not play.voided:
        # The reader's own row comes from their play, as the leaderboard may be a second behind.
        band, key, figures = result_of(play, first_sight_first=daily.first_sight_first)
        if own is None or own.figures != figures:
            own = Row(ranking.place(band, key), reader, figures)
    return Standings(page, attempt, own, _bars(ranking, own))


def _bars(ranking: Ranking, own: Row | None) -> list[Bar]:
    """The histogram of cards home. The last bar holds only wins."""
    counts = [0] * (ALL_CARDS // CARDS_A_BAR + 1)
    for band, count in ranking.bands:
        counts[home_in(band) // CARDS_A_BAR] += count
    own_bar = own.figures["home"] // CARDS_A_BAR if own else None
    return [
        Bar(bar * CARDS_A_BAR, min((bar + 1) * CARDS_A_BAR - 1, ALL_CARDS), count, bar == own_bar)
        for bar, count in enumerate(counts)
    ]
