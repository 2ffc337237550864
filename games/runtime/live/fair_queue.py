"""A bounded queue for costly work, in which networks take turns, and then each one's players."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future, wait
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext

from games.runtime.live.callers import Caller, current_caller, step_aside
from games.runtime.refusals import Refusal

PATIENCE_SECONDS = 45
_LOOK_SECONDS = 0.25

Ticket = Future[None]
"""A place in a queue. It completes when its turn comes."""


class Bounds(NamedTuple):
    """How much may be waiting at once."""

    total: int
    a_network: int
    a_player: int

    def admit(self, total: int, of_network: int, of_player: int) -> bool:
        shares_allow = of_network < self.a_network and of_player < self.a_player
        return total < self.total and (shares_allow or not settings.RATE_LIMITS)


class Busy(Refusal):
    def __init__(self, code: str = "busy", wait_seconds: int = 5) -> None:
        message = gettext("The site is busy. Try again in %(seconds)s s.")
        super().__init__(429, code, message % {"seconds": wait_seconds}, wait_seconds=wait_seconds)


class FairQueue:
    def __init__(self, bounds: Bounds, *, at_once: int = 1, code: str = "busy") -> None:
        self._bounds, self._at_once, self._code = bounds, at_once, code
        self._lock = threading.Lock()
        self._running: set[Ticket] = set()
        self._waiting: dict[str, dict[str, deque[Ticket]]] = {}
        """By network and then by player. Whoever has had a turn goes to the end of their dict."""
        self._owners: dict[Ticket, Caller] = {}

    def join(self, caller: Caller, *, refusable: bool = True) -> Ticket:
        """Take a place, or raise `Busy`. Every ticket must be given back to `leave`."""
        owner, ticket = Caller(caller.network, caller.player), Ticket()
        with self._lock:
            players = self._waiting.get(owner.network, {})
            own = len(players.get(owner.player, ())) if owner.player else 0
            counts = len(self._owners), sum(map(len, players.values())), own
            if refusable and not self._bounds.admit(*counts):
                raise Busy(self._code)
            self._owners[ticket] = owner
            players = self._waiting.setdefault(owner.network, players)
            players.setdefault(owner.player, deque()).append(ticket)
            self._start_next()
        return ticket

    def leave(self, ticket: Ticket) -> None:
        """End a turn, or stop waiting for one. Leaving twice does nothing."""
        with self._lock:
            if ticket in self._owners:
                self._unqueue(ticket)
            self._running.discard(ticket)
            self._start_next()

    @contextmanager
    def place(self, caller: Caller, *, refusable: bool = True) -> Iterator[Ticket]:
        ticket = self.join(caller, refusable=refusable)
        try:
            yield ticket
        finally:
            self.leave(ticket)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait on this thread for the present caller's turn. Raises `Busy`."""
        caller = current_caller()
        with self.place(caller) as ticket:
            step_aside()
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not wait([ticket], _LOOK_SECONDS).done:
                if caller.gone.is_set() or time.monotonic() > deadline:
                    raise Busy(self._code)
            yield

    @asynccontextmanager
    async def async_turn(self, *, refusable: bool = True) -> AsyncIterator[Ticket]:
        with self.place(current_caller(), refusable=refusable) as ticket:
            if not ticket.done():
                # It is shielded so that only `leave` ends a ticket, even if this task is cancelled.
                await asyncio.shield(asyncio.wrap_future(ticket))
            yield ticket

    def _start_next(self) -> None:
        while self._waiting and len(self._running) < self._at_once:
            network, players = next(iter(self._waiting.items()))
            player, tickets = next(iter(players.items()))
            players[player] = players.pop(player)
            self._waiting[network] = self._waiting.pop(network)
            ticket = tickets[0]
            self._unqueue(ticket)
            self._running.add(ticket)
            ticket.set_result(None)

    def _unqueue(self, ticket: Ticket) -> None:
        owner = self._owners.pop(ticket)
        players = self._waiting[owner.network]
        players[owner.player].remove(ticket)
        if not players[owner.player]:
            del players[owner.player]
        if not players:
            del self._waiting[owner.network]
