"""Tracks this process's open sockets, limits each network's, and closes them at shutdown."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import timezone
from django.utils.translation import gettext

from games.runtime.live import housekeeping, metrics
from games.runtime.live.close_codes import RESTARTING
from games.runtime.live.outbox import Outbox
from games.runtime.live.threads import in_thread
from games.runtime.refusals import Refusal

SOCKETS_A_NETWORK = 1024
DRAIN_SECONDS = 10
_CLOSING_SECONDS = 2


class Sockets:
    def __init__(self) -> None:
        self.is_draining = False
        self.busy: set[object] = set()
        """The referees that hold moves which are not stored yet. Shutdown waits for them."""
        self.when_drained: dict[str, Callable[[datetime], None]] = {}
        """Database work for shutdown, once every move is stored. It is told when moves stopped."""
        self._open: dict[Outbox, str] = {}
        self._by_network: Counter[str] = Counter()

    def add(self, outbox: Outbox, network: str) -> None:
        if settings.RATE_LIMITS and self._by_network[network] >= SOCKETS_A_NETWORK:
            raise Refusal(
                429, "too_many_sockets", gettext("Your network has too many sockets open.")
            )
        self._open[outbox] = network
        self._by_network[network] += 1
        metrics.SOCKETS.inc()
        if self.is_draining:
            outbox.close(RESTARTING)

    def discard(self, outbox: Outbox) -> None:
        if network := self._open.pop(outbox, None):
            self._by_network[network] -= 1
            if not self._by_network[network]:
                del self._by_network[network]
            metrics.SOCKETS.dec()

    async def drain(self) -> None:
        """Take no more frames, store the moves already taken, then tell clients to reconnect."""
        self.is_draining, served_until = True, timezone.now()
        # Chores stop first, so that no racer is marked away because this process is closing.
        housekeeping.stopping.set()
        await _until(lambda: not self.busy, DRAIN_SECONDS)
        with suppress(TimeoutError, DatabaseError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                for work in self.when_drained.values():
                    await in_thread(work, served_until)
        for outbox in self._open:
            outbox.close(RESTARTING)
        await _until(lambda: not self._open, _CLOSING_SECONDS)


async def _until(condition: Callable[[], bool], seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.02)


sockets = Sockets()
