"""Reading a play back from the database: its row, its log, and the snapshot that they make."""

from collections.abc import Iterable

from django.db import connection
from django.utils.translation import gettext

from games.engine import Game, Move, parse_move
from games.live.hub import Broadcast
from games.plays.models import LoggedMove, Play
from games.plays.scores import Score
from games.plays.sight import just_turned
from games.plays.snapshots import Snapshot
from games.prepared import Prepared
from games.refusals import NotFound

_PLAY = Prepared(lambda play_id: Play.objects.select_related("deal").filter(pk=play_id))
_READ_LOG = f"""
    SELECT {{join}}(seq || ' ' || text || ' ' || time_ms, ' ') FROM {LoggedMove._meta.db_table}
    WHERE play_id = %s AND seq <= %s
"""


def find_play(play_id: str) -> Play:
    if play := _PLAY.first(play_id):
        return play
    raise NotFound(gettext("There is no such play."))


def read_log(play: Play) -> list[tuple[Move, int]]:
    """Each move and its time, up to the `seq` that `play` was read at."""
    # The log is read as one value. SQLite releases the interpreter's lock for every row, and on a
    # busy site getting it back is slow.
    join = "string_agg" if connection.vendor == "postgresql" else "group_concat"
    with connection.cursor() as cursor:
        cursor.execute(_READ_LOG.format(join=join), [play.id, play.seq])
        words = (cursor.fetchone()[0] or "").split()
    rows = sorted(zip(map(int, words[::3]), words[1::3], map(int, words[2::3]), strict=True))
    return [(parse_move(text), time_ms) for _, text, time_ms in rows]


def take_snapshot(play: Play, log: list[tuple[Move, int]] | None = None) -> Snapshot:
    log = read_log(play) if log is None else log
    game = Game.deal(play.deal.rules, play.deal.seed, undo_allowed=play.undo_allowed)
    seen = play.veiled_among and just_turned(game.position)
    for move, _ in log:
        game = game.play(move)
        seen |= play.veiled_among and just_turned(game.position)
    return Snapshot(
        play_id=play.id,
        room=play.room,
        kind=play.kind,
        game=game,
        status=game.status(),
        seq=play.seq,
        latest=Score.of(game.position, play.time_ms),
        best=play.best,
        started_at=play.started_at,
        deadline=play.deadline,
        end_reason=play.end_reason,
        veiled_among=play.veiled_among,
        seen=seen,
    )


def read_play(play_id: str) -> tuple[Snapshot, list[Move]]:
    play = find_play(play_id)
    log = read_log(play)
    return take_snapshot(play, log), [move for move, _ in log]


def news_of(plays: Iterable[Play]) -> list[Broadcast]:
    """The broadcasts for each play that has begun. No card is sent before the start."""
    return [news for play in plays if play.started_at for news in take_snapshot(play).news()]
