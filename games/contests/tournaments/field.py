"""A round's plays in order, with their points. Live places and final scores both come from here."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from games.chunks import fetch_for_keys
from games.contests.tournaments.models import Round, RoundPlay
from games.core.plays.models import Play
from games.core.plays.scores import Score

_PLAYS = f"""
    SELECT p.id, p.player_id, p.best_home, p.best_down, p.best_time_ms, p.seq, p.end_reason,
        p.voided, p.started_at IS NOT NULL
    FROM {RoundPlay._meta.db_table} r JOIN {Play._meta.db_table} p ON p.id = r.play_id
    WHERE r.round_id IN ({{keys}})
"""


class Row(NamedTuple):
    """What ranking needs of a play. Making a model for each of thousands would take far longer."""

    play: str
    player: str
    home: int
    down: int
    time_ms: int
    moves: int
    end_reason: str
    voided: bool
    has_begun: bool

    @property
    def order(self) -> tuple[int, int, int]:
        return Score(self.home, self.down, self.time_ms).order


class Placed(NamedTuple):
    row: Row
    place: int
    points: int


def read_rows(round: Round) -> list[Row]:
    return list(map(Row._make, fetch_for_keys(_PLAYS, [round.pk], width=len(Row._fields))))


def rank(rows: list[Row]) -> list[Placed]:
    """The field, best first: the plays with a move. Exact ties share a place and its points."""
    field = sorted((row.order, row) for row in rows if row.moves and not row.voided)

    def placed() -> Iterator[Placed]:
        ahead = 0
        for _, tie in groupby(field, key=lambda pair: pair[0]):
            level = [row for _, row in tie]
            points = 100 * (len(field) - ahead) // len(field)
            yield from (Placed(row, ahead + 1, points) for row in level)
            ahead += len(level)

    return list(placed())
