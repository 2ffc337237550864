"""The referee judges a play's moves, has them stored, and then broadcasts the new state."""

import asyncio
import logging
from collections import deque
from datetime import datetime
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.utils import timezone
from django.utils.translation import gettext
from msgspec.structs import replace

from games.core.plays import endings, inflight
from games.core.plays.reading import find_play, read_play, resume
from games.core.plays.sight import watched_rooms
from games.core.plays.snapshots import HistoryNeeded, Snapshot
from games.core.plays.storage import Append, writer
from games.engine import IllegalMove, Move
from games.runtime.live import close_codes
from games.runtime.live.frames import Error
from games.runtime.live.hub import hub
from games.runtime.live.outbox import Outbox
from games.runtime.live.sockets import sockets
from games.runtime.live.threads import LIGHT_STEPS, in_heavy_thread, in_thread
from games.runtime.refusals import Refusal

logger = logging.getLogger(__name__)


class Request(NamedTuple):
    """A move under its `seq`, or a resignation if it has neither."""

    seq: int | None
    move: Move | None
    received_at: datetime
    outbox: Outbox


class Referee:
    """Takes one play's requests in order, for all of its sockets in this process.

    It judges against a cached copy of the play, which the database may have left behind. That is
    safe: storing fails if the copy was stale, and nothing is refused before the copy is checked.
    """

    __slots__ = ("_inbox", "_log", "_working", "stored")

    def __init__(self, stored: Snapshot, log: list[Move]) -> None:
        """`log` is the last moves of the play's log, since its checkpoint."""
        self.stored = stored
        self._log = log
        self._inbox: list[Request] = []
        self._working: asyncio.Task[None] | None = None

    def submit(self, seq: int | None, move: Move | None, outbox: Outbox) -> None:
        received_at = inflight.stamp(self) if self._holds_results_back else timezone.now()
        self._inbox.append(Request(seq, move, received_at, outbox))
        if self._working is None:
            self._working = asyncio.create_task(self._work())
            sockets.busy.add(self)

    def begin(self, started_at: datetime, deadline: datetime) -> None:
        if self.stored.started_at is None:
            self.stored = replace(self.stored, started_at=started_at, deadline=deadline)
        hub.publish(self.stored.room, *self.stored.news())

    @property
    def _holds_results_back(self) -> bool:
        """Only a play with a deadline, or one that may be given one, has a result to wait for."""
        play = self.stored
        return not play.end_reason and (play.deadline is not None or play.started_at is None)

    async def _work(self) -> None:
        requests: deque[Request] = deque()
        try:
            while self._inbox:
                requests, self._inbox = deque(self._inbox), []
                await self._serve(requests)
        except Exception as error:
            # A failed commit may still have gone through. A client that reconnects finds out
            # which from the state, and sends again only what is missing.
            unforeseen = not isinstance(error, DatabaseError | Refusal)
            logger.error("Moves could not be stored: %s", error, exc_info=unforeseen)
            for request in (*requests, *self._inbox):
                request.outbox.close(close_codes.UNAVAILABLE)
            self._inbox = []
            inflight.hold_from(self, None)
        finally:
            self._working = None
            sockets.busy.discard(self)

    async def _serve(self, requests: deque[Request]) -> None:
        checked = False
        while requests:
            if settling := endings.being_settled(self.stored.room, requests[0].received_at):
                await settling.wait()
            try:
                accepted, append = self._judge_leading(requests)
                if accepted and await writer.write(append):
                    self._acknowledge(append)
                    self._finish(requests, accepted)
                    if append.ending:
                        await endings.settle(self.stored, append.ending)
                elif accepted or not checked:
                    await self._catch_up()
                    checked = True
                else:
                    requests[0].outbox.reply(self._answer(requests[0]))
                    self._finish(requests, 1)
            except HistoryNeeded:
                await self._read_history()

    def _finish(self, requests: deque[Request], count: int) -> None:
        for _ in range(count):
            requests.popleft()
        left = requests or self._inbox
        inflight.hold_from(self, left[0].received_at if left and self._holds_results_back else None)

    def _judge_leading(self, requests: deque[Request]) -> tuple[int, Append]:
        """Return how many of the first requests are legal, and what storing them would add."""
        accepted, moves, play = 0, [], self.stored
        for request in requests:
            outcome = _judge(play, request)
            if isinstance(outcome, Error):
                break
            accepted, play = accepted + 1, outcome
            if request.move:
                moves.append((request.move, play.time_ms))
        return accepted, Append(moves, play)

    def _acknowledge(self, append: Append) -> None:
        play = self.stored = append.outcome
        self._log += [move for move, _ in append.moves]
        may_be_watched = bool(hub.relay) or play.room in watched_rooms
        hub.publish(play.room, *play.news(with_sight=may_be_watched))

    def _answer(self, request: Request) -> str:
        """The reply to a request that changes nothing."""
        if request.seq and (moves_since := self.stored.seq - request.seq) >= 0:
            if moves_since >= len(self._log):
                raise HistoryNeeded
            if self._log[-1 - moves_since] == request.move:
                return self.stored.state().text
        refusal = _judge(self.stored, request)
        assert isinstance(refusal, Error)
        return refusal.encode()

    async def _read_history(self) -> None:
        read = partial(read_play, self.stored.play_id, whole=True)
        is_long = self.stored.seq > LIGHT_STEPS
        # A move is never refused for want of a turn. Each play waits here only once at a time.
        reading = in_heavy_thread(read, refusable=False) if is_long else in_thread(read)
        self.stored, self._log = await reading

    async def _catch_up(self) -> None:
        if newer := await in_thread(_read_if_changed, self.stored):
            self.stored, self._log = newer


def _judge(play: Snapshot, request: Request) -> Snapshot | Error:
    seq, move, received_at, _ = request
    if seq is not None and seq != play.seq + 1:
        message = gettext("The next move is number %(number)s.") % {"number": play.seq + 1}
        return Error("out_of_sequence", message, seq)
    if not play.is_running(received_at):
        begun = play.started_at and play.started_at <= received_at
        if begun or play.end_reason:
            return Error("not_running", gettext("This game is over."), seq)
        return Error("not_running", gettext("This game has not begun."), seq)
    try:
        return play.after(move, received_at) if move else play.resigned()
    except IllegalMove as error:
        return Error("illegal_move", str(error), seq)


def _read_if_changed(known: Snapshot) -> tuple[Snapshot, list[Move]] | None:
    play = find_play(known.play_id)
    progress = attrgetter("seq", "started_at", "end_reason")
    return None if progress(play) == progress(known) else resume(play)
