"""Twisted's reactor, changed only through its public methods so that a write is tried at once."""

import asyncio
from typing import Any

from twisted.internet import asyncioreactor, tcp


class PromptReactor(asyncioreactor.AsyncioSelectorReactor):
    """Twisted has the kernel watch a socket before each write, which costs more than the write.

    This first lets the connection write, as asyncio does, and watches it only if data is left.
    """

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._own_loop = loop
        self._untried: set[Any] = set()
        super().__init__(loop)

    def addWriter(self, writer: Any) -> None:  # noqa: N802
        if not isinstance(writer, tcp.Server):
            super().addWriter(writer)  # type: ignore[no-untyped-call]
        elif writer not in self._untried:
            self._untried.add(writer)
            self._own_loop.call_soon(self._try, writer)

    def removeWriter(self, writer: Any) -> None:  # noqa: N802
        self._untried.discard(writer)
        super().removeWriter(writer)  # type: ignore[no-untyped-call]

    def _try(self, writer: Any) -> None:
        # A connection that has written everything removes itself. Twisted ends one that failed.
        if writer in self._untried and (writer.doWrite() or writer in self._untried):
            self._untried.discard(writer)
            super().addWriter(writer)  # type: ignore[no-untyped-call]
