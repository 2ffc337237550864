"""Appending judged moves to many plays' logs in one transaction."""

from typing import NamedTuple

from django.db import connection, transaction
from django.utils import timezone

from games.engine import Move
from games.live import metrics
from games.live.writer import BatchWriter
from games.plays.models import LoggedMove, Play
from games.plays.snapshots import Snapshot


class Append(NamedTuple):
    moves: list[tuple[Move, int]]
    """With their times. A resignation has none."""
    outcome: Snapshot

    @property
    def base_seq(self) -> int:
        return self.outcome.seq - len(self.moves)


# Plain SQL: building these two statements in the ORM costs more than all the rest of a move.
_INSERT_MOVE = f"""
    INSERT INTO {LoggedMove._meta.db_table} (play_id, seq, text, time_ms) VALUES (%s, %s, %s, %s)
"""
_UPDATE_PLAY = f"""
    UPDATE {Play._meta.db_table}
    SET seq = %s, time_ms = %s, home = %s, down = %s,
        best_home = %s, best_down = %s, best_time_ms = %s, end_reason = %s, ended_at = %s
    WHERE id = %s
"""


def store(appends: list[Append]) -> list[bool]:
    """Whether each was stored. One is not if its play has moved on or ended since it was judged."""
    with metrics.COMMIT_SECONDS.time(), metrics.COMMIT_FAILURES.count_exceptions():
        return _store(appends)


def _store(appends: list[Append]) -> list[bool]:
    with transaction.atomic(), connection.cursor() as cursor:
        # Everyone locks plays in the order of their ids, so that nobody deadlocks.
        open_plays = dict(
            Play.objects.filter(
                pk__in=[append.outcome.play_id for append in appends], end_reason=""
            )
            .select_for_update()
            .order_by("pk")
            .values_list("pk", "seq")
        )
        stored, moves, plays = [], [], []
        for append in appends:
            play_id = append.outcome.play_id
            stored.append(open_plays.get(play_id) == append.base_seq)
            if stored[-1]:
                del open_plays[play_id]
                plays.append(_play_row(append.outcome))
                moves += [
                    (play_id, seq, str(move), time_ms)
                    for seq, (move, time_ms) in enumerate(append.moves, append.base_seq + 1)
                ]
        cursor.executemany(_INSERT_MOVE, moves)
        cursor.executemany(_UPDATE_PLAY, plays)
    metrics.MOVES.inc(len(moves))
    return stored


def _play_row(play: Snapshot) -> tuple[int | str | None, ...]:
    position, best = play.game.position, play.best
    ended_at = connection.ops.adapt_datetimefield_value(timezone.now()) if play.end_reason else None
    return (
        *(play.seq, play.time_ms, position.home, position.down),
        *(best.home, best.down, best.time_ms),
        *(str(play.end_reason), ended_at, play.play_id),
    )


writer = BatchWriter(store)
