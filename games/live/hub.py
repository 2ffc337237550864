"""Hands each broadcast to the sockets of this process that are in its room."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple


class Broadcast(NamedTuple):
    """The newest word on a topic, encoded once for everyone who hears it."""

    topic: str
    version: int
    text: str


Listener = Callable[[Broadcast], None]


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[str, set[Listener]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def subscribe(self, room: str, listener: Listener) -> None:
        self._loop = asyncio.get_running_loop()
        self._rooms.setdefault(room, set()).add(listener)

    def unsubscribe(self, room: str, listener: Listener) -> None:
        listeners = self._rooms.get(room, set())
        listeners.discard(listener)
        if not listeners:
            self._rooms.pop(room, None)

    def publish(self, room: str, *broadcasts: Broadcast) -> None:
        """Call on the event loop, and only for what is already committed."""
        for listener in self._rooms.get(room, ()):
            for broadcast in broadcasts:
                listener(broadcast)

    def publish_from_thread(self, room: str, *broadcasts: Broadcast) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.publish, room, *broadcasts)


hub = Hub()
