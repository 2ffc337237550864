"""The referee judges a play's moves, has them stored, and then broadcasts the new state."""

import asyncio
import logging
from collections import deque
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.utils.translation import gettext

from games.engine import IllegalMove, Move
from games.live import close_codes
from games.live.frames import Error
from games.live.hub import hub
from games.live.outbox import Outbox
from games.live.sockets import sockets
from games.live.threads import in_thread
from games.plays import endings
from games.plays.reading import find_play, read_play
from games.plays.snapshots import Snapshot
from games.plays.storage import Append, writer
from games.refusals import Refusal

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
        self.stored = stored
        self._log = log
        self._inbox: list[Request] = []
        self._working: asyncio.Task[None] | None = None

    def submit(self, request: Request) -> None:
        self._inbox.append(request)
        if self._working is None:
            self._working = asyncio.create_task(self._work())
            sockets.busy.add(self)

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
        finally:
            self._working = None
            sockets.busy.discard(self)

    async def _serve(self, requests: deque[Request]) -> None:
        checked = False
        while requests:
            if settling := endings.being_settled(self.stored.room):
                await settling
            accepted, append = self._judge_leading(requests)
            if accepted and await writer.write(append):
                for _ in range(accepted):
                    requests.popleft()
                await self._acknowledge(append)
            elif accepted or not checked:
                await self._catch_up()
                checked = True
            else:
                request = requests.popleft()
                request.outbox.reply(self._answer(request))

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

    async def _acknowledge(self, append: Append) -> None:
        play = self.stored = append.outcome
        self._log += [move for move, _ in append.moves]
        hub.publish(play.room, *play.news())
        if append.ending:
            await endings.settle(play.room, append.ending)

    def _answer(self, request: Request) -> str:
        """The reply to a request that changes nothing."""
        seq = request.seq
        if seq and seq <= self.stored.seq and self._log[seq - 1] == request.move:
            return self.stored.state().text
        refusal = _judge(self.stored, request)
        assert isinstance(refusal, Error)
        return refusal.encode()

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
    return None if progress(play) == progress(known) else read_play(play.id)
