"""A play at one moment, as an immutable value that can take a move and encode its frames."""

from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from games.core.plays import topics
from games.core.plays.checkpoints import Checkpoint
from games.core.plays.courses import DEALT, Prospect, Start
from games.core.plays.frames import Progress, State
from games.core.plays.models import SEALED, EndReason
from games.core.plays.scores import Score
from games.core.plays.sight import Sight, just_turned
from games.engine import UNDO, Game, IllegalMove, Move, Position, Status
from games.engine.errors import Rule
from games.runtime.live.hub import Broadcast
from games.solver.autoplay import is_decided
from games.solver.circling import is_circling
from games.solver.sprinting import is_onto_a_pile

MAX_MOVES = 10_000

_MILLISECOND = timedelta(milliseconds=1)


class HistoryNeeded(Exception):
    """The snapshot began at a checkpoint, and this needs the moves before it."""


def after_move(game: Game, move: Move, *, safe_undo: bool) -> Game:
    """With `safe_undo`, a move that reveals cards becomes the point at which undo stops."""
    if not safe_undo:
        return game.play(move)
    if move is UNDO and game.undo_allowed and not game.depth:
        raise IllegalMove(Rule.UNDO_STOPS)
    after = game.play(move)
    return after.sealed() if game.reveals(move) else after


def status_of(game: Game, moves_left: int | None) -> Status:
    """With its allowance spent, a play is also lost if it has no stock, and no card can go home."""
    status = game.status()
    if moves_left == 0 and status == "playing" and all(map(is_onto_a_pile, game.legal_moves())):
        return "lost"
    return status


class Snapshot(Struct, frozen=True):
    play_id: str
    room: str
    kind: str
    game: Game
    status: Status
    seq: int
    latest: Score
    """The score of the present position, with the time of the move that led to it."""
    best: Score
    started_at: datetime | None
    deadline: datetime | None
    end_reason: str
    veiled_among: int
    seen: int
    """In a veiled room, a bit for each card that the player has turned up."""
    start: Start = DEALT
    safe_undo: bool = False
    peeked: bool = False
    """Whether a move that revealed cards has been undone since the play was read."""
    moves_left: int | None = None
    """Of a sprint's allowance."""
    progress: int = 0
    prospect: Prospect | None = None
    """A move leaves this and `progress` as they were, until `appraised` is called."""

    @property
    def position_as_known(self) -> Position:
        """The position, counting only the passes through the stock that the player has seen."""
        position = self.game.position
        return position._replace(redeals=position.redeals - self.start.redeals)

    @property
    def time_ms(self) -> int:
        return self.latest.time_ms

    @property
    def after_latest_move(self) -> datetime:
        """The first moment at which a move would rank as later than this play's latest."""
        assert self.started_at
        return self.started_at + (self.time_ms + 1) * _MILLISECOND

    def is_running(self, at: datetime) -> bool:
        if self.end_reason or self.started_at is None:
            return False
        return self.started_at <= at and (self.deadline is None or at <= self.deadline)

    def after(self, move: Move, at: datetime) -> "Snapshot":
        """The play once `move`, received at `at`, is added. Raises `IllegalMove`."""
        assert self.started_at
        if move is UNDO and self.game.latest is None and self.game.depth and self.game.undo_allowed:
            raise HistoryNeeded
        game = after_move(self.game, move, safe_undo=self.safe_undo)
        undone = move is UNDO and self.game.latest
        if (left := self.moves_left) is not None:
            left += is_onto_a_pile(undone.move) if undone else -is_onto_a_pile(move)
            if left < 0:
                raise IllegalMove(Rule.NO_MOVES_LEFT)
        # Clocks step, and differ between machines, but a log's times never run backwards.
        time_ms = max(self.time_ms, (at - self.started_at) // _MILLISECOND)
        latest, status = Score.of(game.position, time_ms), status_of(game, left)
        may_show_more = self.veiled_among and (
            self.game.reveals(move) or game.position.waste != self.game.position.waste
        )
        return replace(
            self,
            game=game,
            status=status,
            seq=self.seq + 1,
            latest=latest,
            best=self.best.better_of(latest),
            end_reason=_end_reason(status, game, self.start.moves + self.seq + 1, self.safe_undo),
            peeked=self.peeked or bool(undone and game.reveals(undone.move)),
            seen=self.seen | just_turned(game.position) if may_show_more else self.seen,
            moves_left=left,
        )

    def appraised(self) -> "Snapshot":
        """It is dearer than a move, so it is done once for moves that are stored together."""
        return replace(
            self, progress=self.start.progress(self.game, self.best), prospect=self._prospect()
        )

    def _prospect(self) -> Prospect | None:
        if self.status != "playing":
            return "stuck" if self.status == "lost" else None
        if not (self.start.moves and self.deadline):
            return None
        rules, position = self.game.rules, self.position_as_known
        if is_decided(rules, position, 0):
            return "can_finish"
        is_stuck = is_circling(rules, position, may_build=self.moves_left != 0, thorough=False)
        return "stuck" if is_stuck else None

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.seq, self.game.depth, self.seen, self.game.position)

    def resigned(self) -> "Snapshot":
        return replace(self, end_reason=EndReason.RESIGNED)

    def state(self) -> Broadcast:
        return self._broadcast(self._frame())

    def _broadcast(self, frame: State) -> Broadcast:
        topic = state_topic(self.play_id, self.veiled_among)
        return Broadcast(topic, state_version(self.seq, self.end_reason), frame.encode())

    def news(self, *, with_sight: bool = True) -> list[Broadcast]:
        """Every broadcast that its room gets about it."""
        frame, latest = self._frame(), self.latest
        news = [self._broadcast(frame)]
        # With no rival in its room to wait for, a veiled play shows spectators only its counts.
        is_alone = self.room == self.play_id
        is_sealed = self.veiled_among == SEALED or (is_alone and self.veiled_among)
        if not is_alone or (is_sealed and with_sight):
            counts = Progress(
                *(self.play_id, self.seq, latest.home, latest.down, self.best, self.time_ms),
                *(self.progress, self.prospect, self.moves_left),
            )
            topic = f"{topics.COUNTS if is_sealed else topics.PROGRESS}:{self.play_id}"
            news.append(Broadcast(topic, self.seq, counts.encode()))
        if self.veiled_among and with_sight and not is_sealed:
            sight = Sight.of(frame, self.game.position, self.seen, self.veiled_among)
            news.append(sight.broadcast(news[0].version))
        return news

    def _frame(self) -> State:
        game = self.game
        return State(
            play=self.play_id,
            seq=self.seq,
            status=self.status,
            ended=bool(self.end_reason),
            view=game.view(),
            home=self.latest.home,
            down=self.latest.down,
            time_ms=self.time_ms,
            undoable=game.depth if game.undo_allowed else 0,
            best=self.best,
            started_at=self.started_at,
            deadline=self.deadline,
            end_reason=self.end_reason or None,
            start_home=self.start.home,
            progress=self.progress,
            prospect=self.prospect,
            moves_left=self.moves_left,
        )


def state_topic(play_id: str, veiled_among: int) -> str:
    return f"{topics.PRIVATE if veiled_among else topics.STATE}:{play_id}"


def state_version(seq: int, end_reason: str) -> int:
    """A number that rises with each move, and once more when the play ends."""
    return 2 * seq + bool(end_reason)


def seq_of(state: Broadcast) -> int:
    return state.version // 2


def is_final(state: Broadcast) -> bool:
    return state.version % 2 == 1


def _end_reason(status: Status, game: Game, moves: int, safe_undo: bool) -> str:
    if status == "won":
        return EndReason.WON
    if status == "lost" and (not game.undo_allowed or (safe_undo and not game.depth)):
        return EndReason.LOST
    return EndReason.MOVE_LIMIT if moves >= MAX_MOVES else ""
