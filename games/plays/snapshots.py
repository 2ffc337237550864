"""A play at one moment: its row, and the game that its log replays to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from games.engine import Game, Move, parse_move
from games.live.hub import Broadcast
from games.plays import topics
from games.plays.frames import Progress, State
from games.plays.models import EndReason, LoggedMove, Play
from games.plays.scores import Score
from games.plays.veil import Sight, just_turned
from games.refusals import NotFound

MAX_MOVES = 10_000

_MILLISECOND = timedelta(milliseconds=1)


@dataclass(slots=True)
class Snapshot:
    play_id: str
    room: str
    kind: str
    game: Game
    seq: int
    time_ms: int
    """Of the latest move."""
    best: Score
    started_at: datetime | None
    deadline: datetime | None
    end_reason: str
    veiled_among: int
    seen: int
    """In a veiled room, a bit for each card that the player has turned up."""

    def is_running(self, at: datetime) -> bool:
        if self.end_reason or self.started_at is None:
            return False
        return self.started_at <= at and (self.deadline is None or at <= self.deadline)

    def after(self, move: Move, at: datetime) -> "Snapshot":
        """The play once `move`, received at `at`, is added. Raises `IllegalMove`."""
        assert self.started_at
        game = self.game.play(move)
        # Clocks step, and differ between machines, but a log's times never run backwards.
        time_ms = max(self.time_ms, (at - self.started_at) // _MILLISECOND)
        return replace(
            self,
            game=game,
            seq=self.seq + 1,
            time_ms=time_ms,
            best=self.best.better_of(Score.of(game.position, time_ms)),
            end_reason=_end_reason(game, self.seq + 1),
            seen=self.veiled_among and self.seen | just_turned(game.position),
        )

    def resigned(self) -> "Snapshot":
        return replace(self, end_reason=EndReason.RESIGNED)

    def state(self) -> Broadcast:
        topic = state_topic(self.play_id, self.veiled_among)
        return Broadcast(topic, state_version(self.seq, self.end_reason), self._frame().encode())

    def news(self) -> list[Broadcast]:
        """All that its room is told of it."""
        news, position = [self.state()], self.game.position
        if self.room != self.play_id:
            counts = Progress(self.play_id, self.seq, position.home, position.down, self.best)
            news.append(Broadcast(f"{topics.PROGRESS}:{self.play_id}", self.seq, counts.encode()))
        if self.veiled_among:
            sight = Sight.of(self._frame(), position, self.seen, self.veiled_among)
            news.append(sight.broadcast(news[0].version))
        return news

    def _frame(self) -> State:
        game = self.game
        return State(
            play=self.play_id,
            seq=self.seq,
            status=game.status(),
            ended=bool(self.end_reason),
            view=game.view(),
            home=game.position.home,
            down=game.position.down,
            time_ms=self.time_ms,
            undoable=game.depth if game.undo_allowed else 0,
            best=self.best,
            started_at=self.started_at,
            deadline=self.deadline,
            end_reason=self.end_reason or None,
        )


def state_topic(play_id: str, veiled_among: int) -> str:
    return f"{topics.PRIVATE if veiled_among else topics.STATE}:{play_id}"


def state_version(seq: int, end_reason: str) -> int:
    """A play's end is its only change that adds no move."""
    return 2 * seq + bool(end_reason)


def is_final(state: Broadcast) -> bool:
    return state.version % 2 == 1


def _end_reason(game: Game, seq: int) -> str:
    status = game.status()
    if status == "won":
        return EndReason.WON
    if status == "lost" and not game.undo_allowed:
        return EndReason.LOST
    return EndReason.MOVE_LIMIT if seq >= MAX_MOVES else ""


def find_play(play_id: str) -> Play:
    if play := Play.objects.select_related("deal").filter(pk=play_id).first():
        return play
    raise NotFound("play")


def read_log(play: Play) -> list[tuple[Move, int]]:
    """Each move and its time, up to the `seq` that `play` was read at."""
    rows = LoggedMove.objects.filter(play=play, seq__lte=play.seq).order_by("seq")
    return [(parse_move(text), time_ms) for text, time_ms in rows.values_list("text", "time_ms")]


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
        seq=play.seq,
        time_ms=play.time_ms,
        best=play.best,
        started_at=play.started_at,
        deadline=play.deadline,
        end_reason=play.end_reason,
        veiled_among=play.veiled_among,
        seen=seen,
    )


def news_of(plays: Iterable[Play]) -> list[Broadcast]:
    """Of each play that has begun. No card shows before the start."""
    return [news for play in plays if play.started_at for news in take_snapshot(play).news()]
