"""Reading a play back from the database: its row, its log, and the snapshot that they make."""

from collections.abc import Iterable
from typing import cast

from django.db import connection
from django.utils.translation import gettext

from games.chunks import fetch_for_keys
from games.core.plays.checkpoints import Checkpoint
from games.core.plays.courses import Prospect, Start
from games.core.plays.models import LoggedMove, PackedLog, Play
from games.core.plays.packed_text import unpack
from games.core.plays.scores import Score
from games.core.plays.sight import just_turned, showing_at_start
from games.core.plays.snapshots import Snapshot, after_move, status_of
from games.engine import Game, Move, parse_move
from games.prepared import Prepared
from games.runtime.live.hub import Broadcast
from games.runtime.refusals import NotFound

# One statement sees one moment, at which the log is either in rows or packed.
_READ_LOG = f"""
    SELECT (SELECT text FROM {PackedLog._meta.db_table} WHERE play_id = %s),
        {{join}}(seq || ' ' || text || ' ' || time_ms, ' ')
    FROM {LoggedMove._meta.db_table} WHERE play_id = %s AND seq > %s AND seq <= %s
"""
_PLAY = Prepared(lambda key: Play.objects.select_related("deal").filter(pk=key))


def find_play(play_id: str) -> Play:
    if play := _PLAY.one(play_id):
        return play
    raise NotFound(gettext("There is no such play."))


def plays_in(room: str) -> list[Play]:
    return list(Play.objects.select_related("deal").filter(room=room).order_by("created_at"))


def play_ids_in(room: str) -> list[str]:
    ids = f"SELECT id FROM {Play._meta.db_table} WHERE room IN ({{keys}})"
    return [key for (key,) in fetch_for_keys(ids, [room], width=1)]


def read_log(play: Play, after: int = 0) -> list[tuple[Move, int]]:
    """Each move and its time, from the one `after` a `seq` to the last that `play` was read at."""
    return [(parse_move(text), time_ms) for text, time_ms in read_log_text(play, after)]


def read_log_text(play: Play, after: int = 0) -> list[tuple[str, int]]:
    if after >= play.seq:
        return []
    # The log is read as one value. SQLite releases the interpreter's lock for every row, and on a
    # busy site getting it back is slow.
    join = "string_agg" if connection.vendor == "postgresql" else "group_concat"
    with connection.cursor() as cursor:
        cursor.execute(_READ_LOG.format(join=join), [play.id, play.id, after, play.seq])
        packed, joined = cursor.fetchone()
    if packed:
        return unpack(packed)[after : play.seq]
    words = (joined or "").split()
    rows = sorted(zip(map(int, words[::3]), words[1::3], map(int, words[2::3]), strict=True))
    return [(text, time_ms) for _, text, time_ms in rows]


def take_snapshot(play: Play) -> Snapshot:
    """The play as it stands. Its game knows only the moves since the last checkpoint."""
    return resume(play)[0]


def replay_log(play: Play) -> Snapshot:
    """The same from the whole log, so that its game can undo any move and give its line."""
    return resume(play, whole=True)[0]


def resume(play: Play, *, whole: bool = False) -> tuple[Snapshot, list[Move]]:
    """Return the snapshot, and the last moves of the log, which were replayed to make it."""
    rules, seed = play.deal.rules, play.deal.seed
    if play.checkpoint and not whole:
        seq, depth, seen, position = Checkpoint.parse(play.checkpoint)
        moves = [move for move, _ in read_log(play, after=seq)]
        game = Game(rules, seed, position, play.undo_allowed, depth)
        return _snapshot_after(play, game, seen, moves), moves
    moves = [move for move, _ in read_log(play)]
    game = play.deal.first_game(undo_allowed=play.undo_allowed)
    seen = play.veiled_among and showing_at_start(game.position)
    return _snapshot_after(play, game, seen, moves), moves


def _snapshot_after(play: Play, game: Game, seen: int, moves: list[Move]) -> Snapshot:
    for move in moves:
        game = after_move(game, move, safe_undo=play.safe_undo)
        seen |= play.veiled_among and just_turned(game.position)
    return Snapshot(
        play_id=play.id,
        room=play.room,
        kind=play.kind,
        game=game,
        status=status_of(game, play.moves_left),
        seq=play.seq,
        latest=Score.of(game.position, play.time_ms),
        best=play.best,
        started_at=play.started_at,
        deadline=play.deadline,
        end_reason=play.end_reason,
        veiled_among=play.veiled_among,
        seen=seen,
        start=Start.of(play.deal),
        safe_undo=play.safe_undo,
        moves_left=play.moves_left,
        progress=play.progress,
        prospect=cast(Prospect | None, play.prospect),
    )


def read_play(play_id: str, *, whole: bool = False) -> tuple[Snapshot, list[Move]]:
    return resume(find_play(play_id), whole=whole)


def news_of(plays: Iterable[Play]) -> list[Broadcast]:
    """The broadcasts for each play that has begun. No card is sent before the start."""
    return [news for play in plays if play.started_at for news in take_snapshot(play).news()]
