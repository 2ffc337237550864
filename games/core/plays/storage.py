"""Appending judged moves to many plays' logs in one transaction."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.utils import timezone

from games.chunks import execute_for_rows, fetch_for_keys
from games.core.plays import checkpoints, progress
from games.core.plays.contests import CONTESTS
from games.core.plays.jobs import settle_ending
from games.core.plays.models import LoggedMove, Play
from games.core.plays.snapshots import Snapshot
from games.engine import UNDO, Move
from games.players.activity_news import activity_changed
from games.runtime.jobs import claims
from games.runtime.live import metrics
from games.runtime.live.writer import BatchWriter


@dataclass(slots=True)
class Append:
    moves: list[tuple[Move, int]]
    """Each move and its time. A resignation has no moves."""
    outcome: Snapshot
    ending: claims.Job = None
    """If the play ends, `store` puts the job that tells its contest here. The caller runs it."""

    def __post_init__(self) -> None:
        if self.moves:
            self.outcome = self.outcome.appraised()

    @property
    def base_seq(self) -> int:
        return self.outcome.seq - len(self.moves)

    @property
    def needs_checkpoint(self) -> bool:
        if self.outcome.seq % checkpoints.EVERY < len(self.moves) or self.outcome.end_reason:
            return True
        return self.has_undo

    @property
    def has_undo(self) -> bool:
        return UNDO in [move for move, _ in self.moves]


# This is plain SQL, with one statement for many rows. The ORM would cost more than all the rest of
# a move, and after every row this thread would wait for the interpreter's lock again.
_PLAYS, _LOG = Play._meta.db_table, LoggedMove._meta.db_table
_LOCK_PLAYS = f"SELECT 1 FROM {_PLAYS} WHERE id = ANY(%s) ORDER BY id FOR UPDATE"
_UPDATE_PLAYS = f"""
    UPDATE {_PLAYS}
    SET seq = column3, time_ms = column4, home = column5, down = column6,
        best_home = column7, best_down = column8, best_time_ms = column9, end_reason = column10,
        ended_at = CASE WHEN column10 <> '' THEN %s END,
        checkpoint = COALESCE(NULLIF(column11, ''), checkpoint),
        peeked = CASE WHEN column12 = 1 THEN TRUE ELSE peeked END,
        moves_left = NULLIF(column13, -1), judged_progress = column14,
        prospect = NULLIF(column15, '')
    FROM (VALUES {{rows}}) AS judged
    WHERE id = column1 AND seq = column2 AND end_reason = ''
"""
_INSERT_MOVES = f"INSERT INTO {_LOG} (play_id, seq, text, time_ms) VALUES {{rows}}"

_OWNERS = f"SELECT player_id FROM {_PLAYS} WHERE id IN ({{keys}})"
_text_of = lru_cache(maxsize=4096)(str)

_Row = tuple[int | str, ...]


class _Stale(Exception):
    pass


def store(appends: list[Append]) -> list[bool]:
    """Whether each was stored. One is not if its play has moved on or ended since it was judged."""
    with metrics.COMMIT_SECONDS.time(), metrics.COMMIT_FAILURES.count_exceptions():
        try:
            stored = _store(appends, together=True)
        except _Stale:
            stored = _store(appends, together=False)
    metrics.MOVES.inc(sum([len(append.moves) for append in compress(appends, stored)]))
    for append in appends:
        play = append.outcome
        if CONTESTS[play.kind].follows_progress and append.moves:
            has_peeked = play.peeked and append.has_undo
            has_improved = play.best.time_ms >= append.moves[0][1]
            progress.note(play.kind, play.play_id, changed_place=has_improved or has_peeked)
    if ended := [append.outcome.play_id for append in appends if append.outcome.end_reason]:
        _tell_owners(ended)
    return stored


def _tell_owners(play_ids: list[str]) -> None:
    """The moves are stored by now, so a failure here must not be taken for theirs."""
    with suppress(DatabaseError):
        activity_changed(*(row[0] for row in fetch_for_keys(_OWNERS, play_ids, width=1)))


def _store(appends: list[Append], *, together: bool) -> list[bool]:
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    plays = [_play_row(append) for append in appends]
    with transaction.atomic():
        if connection.vendor == "postgresql" and len(appends) > 1:
            # Everyone locks plays in the order of their ids, so that nobody deadlocks.
            with connection.cursor() as cursor:
                cursor.execute(_LOCK_PLAYS, [[append.outcome.play_id for append in appends]])
        if not together:
            stored = [execute_for_rows(_UPDATE_PLAYS, [play], now) == 1 for play in plays]
        elif execute_for_rows(_UPDATE_PLAYS, plays, now) == len(plays):
            stored = [True] * len(plays)
        else:
            raise _Stale
        execute_for_rows(_INSERT_MOVES, list(_move_rows(compress(appends, stored))))
        for append in compress(appends, stored):
            play = append.outcome
            if play.end_reason and CONTESTS[play.kind].acts_on_endings:
                append.ending = claims.enqueue_claimed(settle_ending, play.kind, play.room)
    return stored


def _play_row(append: Append) -> _Row:
    play = append.outcome
    latest, best = play.latest, play.best
    checkpoint = str(play.checkpoint()) if append.needs_checkpoint else ""
    return (
        *(play.play_id, append.base_seq, play.seq, latest.time_ms, latest.home, latest.down),
        *(best.home, best.down, best.time_ms, str(play.end_reason), checkpoint, int(play.peeked)),
        *(-1 if play.moves_left is None else play.moves_left, play.progress, play.prospect or ""),
    )


def _move_rows(appends: Iterable[Append]) -> Iterator[_Row]:
    for append in appends:
        for seq, (move, time_ms) in enumerate(append.moves, append.base_seq + 1):
            yield append.outcome.play_id, seq, _text_of(move), time_ms


writer = BatchWriter(store)
