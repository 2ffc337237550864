"""A field: the plays of one deal, who counts in it, and in what order they stand.

It is read from the plays alone, so a ban or a deletion changes it only by excluding a play.
"""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import Q

from games.chunks import fetch_for_keys
from games.core.plays.models import Play
from games.core.plays.scores import Score, with_places

COLUMNS = """
    p.id, p.player_id, p.best_home, p.best_down, p.best_time_ms, p.seq, p.end_reason,
    p.started_at IS NOT NULL, p.voided, p.excluded_at IS NOT NULL,
    p.peeked IS FALSE AND p.repeats IS NOT TRUE, COALESCE(p.judged_progress, 0)
"""
"""Those of a `Row`, for plain SQL in which `p` is the table of plays."""
_OF_A_DEAL = f"SELECT {COLUMNS} FROM {Play._meta.db_table} p WHERE p.deal_id IN ({{keys}})"

COUNTING = Q(started_at__isnull=False, voided=False, excluded_at=None)
"""The same rule as `Row.counts`, as a filter on plays."""


class Row(NamedTuple):
    """What ranking needs of a play. Making a model for each of thousands would take far longer."""

    play: str
    player: str
    home: int
    down: int
    time_ms: int
    moves: int
    end_reason: str
    has_begun: bool
    is_voided: bool
    is_excluded: bool
    is_first_sight: bool
    progress: int

    @classmethod
    def of(cls, play: Play) -> "Row":
        best = play.best_home, play.best_down, play.best_time_ms
        marks = bool(play.started_at), play.voided, bool(play.excluded_at), play.is_first_sight
        return cls(
            play.id,
            play.player_id,
            *best,
            play.seq,
            play.end_reason,
            *marks,
            play.judged_progress or 0,
        )

    @property
    def counts(self) -> bool:
        return self.has_begun and not (self.is_voided or self.is_excluded)

    @property
    def best(self) -> Score:
        return Score(self.home, self.down, self.time_ms)


class Placed(NamedTuple):
    place: int
    row: Row


def read_rows(deal_id: int | None) -> list[Row]:
    found = fetch_for_keys(_OF_A_DEAL, [deal_id] if deal_id else [], width=len(Row._fields))
    return list(map(Row._make, found))


def rank(
    rows: Iterable[Row], order: Callable[[Row], Any] = attrgetter("best.order")
) -> list[Placed]:
    """Best first. Exact ties share a place."""
    return [Placed(*each) for each in with_places(sorted(rows, key=order), order)]
