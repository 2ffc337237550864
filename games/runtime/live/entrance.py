"""In a rush of connections, lets a few sockets in at a time, and racers first."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

AT_ONCE = 8

Ticket = asyncio.Future[None]
"""It completes when its turn comes."""


class Entrance:
    def __init__(self) -> None:
        self._inside: set[Ticket] = set()
        self._plays: OrderedDict[Ticket, None] = OrderedDict()
        self._others: OrderedDict[Ticket, None] = OrderedDict()
        self._of_play: dict[str, Ticket] = {}

    @property
    def is_crowded(self) -> bool:
        """Whether a play's socket is waiting."""
        return bool(self._plays)

    @contextmanager
    def place(self, play_id: str = "") -> Iterator[Ticket]:
        """Leaving the block ends the turn, or gives up the place."""
        ticket = asyncio.get_running_loop().create_future()
        line = self._plays if play_id else self._others
        line[ticket], self._of_play[play_id] = None, ticket
        self._let_in()
        try:
            yield ticket
        finally:
            line.pop(ticket, None)
            self._inside.discard(ticket)
            if self._of_play.get(play_id) is ticket:
                del self._of_play[play_id]
            self._let_in()

    def hurry(self, play_ids: Iterable[str]) -> None:
        """A race is spoiled if either side is late, so a racer's rivals come in with them."""
        for ticket in filter(self._plays.__contains__, map(self._of_play.get, play_ids)):
            assert ticket
            self._plays.move_to_end(ticket, last=False)

    def _let_in(self) -> None:
        while len(self._inside) < AT_ONCE and (line := self._plays or self._others):
            ticket, _ = line.popitem(last=False)
            if not ticket.done():  # Its task may have been cancelled.
                self._inside.add(ticket)
                ticket.set_result(None)


entrance = Entrance()
