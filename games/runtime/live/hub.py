"""Hands each broadcast to the sockets that are in its room."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol


class Broadcast(NamedTuple):
    """One version of a topic, encoded once for all the sockets that receive it."""

    topic: str
    version: int
    text: str


Listener = Callable[[Broadcast], None]


class Relay(Protocol):
    """Carries broadcasts to and from the site's other processes."""

    @property
    def is_up(self) -> bool: ...
    async def join(self, room: str) -> None: ...
    def leave(self, room: str) -> None: ...
    def send(self, room: str, broadcasts: Sequence[Broadcast]) -> None: ...


class _Room:
    __slots__ = ("listeners", "versions")

    def __init__(self) -> None:
        self.listeners: set[Listener] = set()
        self.versions: dict[str, int] = {}


class Hub:
    """`publish` reaches the sockets of every process, and `deliver` only those of this one.

    Send only what is already committed. Off the event loop, use the `_from_thread` forms.
    """

    def __init__(self) -> None:
        self.relay: Relay | None = None
        self.loop: asyncio.AbstractEventLoop | None = None
        self._rooms: dict[str, _Room] = {}
        self._standing: list[tuple[str, Listener]] = []
        self.standing_rooms: set[str] = set()
        """The rooms that modules use among themselves, which have no socket."""
        self._joining: set[asyncio.Task[None]] = set()

    def always_follow(self, room: str, listener: Listener) -> None:
        """For modules to call as they are imported. It takes effect at the next `attach`."""
        self._standing.append((room, listener))
        self.standing_rooms.add(room)

    def attach(self) -> None:
        """Each connection calls this first, as daphne gives no other sign that the loop is up."""
        self.loop = asyncio.get_running_loop()
        while self._standing:
            room, listener = self._standing.pop()
            self.subscribe(room, listener)
            self._joining.add(self.loop.create_task(self.follow(room, listener)))

    def has_audience(self, room: str) -> bool:
        """Whether a broadcast could reach anyone."""
        return self.relay is not None or room in self._rooms

    def subscribe(self, room: str, listener: Listener) -> None:
        """Hear what this process delivers. `follow` adds what the others publish."""
        self.loop = asyncio.get_running_loop()
        if room not in self._rooms:
            self._rooms[room] = _Room()
        self._rooms[room].listeners.add(listener)

    async def follow(self, room: str, listener: Listener) -> None:
        self.subscribe(room, listener)
        if self.relay:
            await self.relay.join(room)

    def unsubscribe(self, room: str, listener: Listener) -> None:
        if found := self._rooms.get(room):
            found.listeners.discard(listener)
            if not found.listeners:
                del self._rooms[room]
                if self.relay:
                    self.relay.leave(room)

    def rooms(self) -> list[str]:
        return list(self._rooms)

    def version(self, room: str, topic: str) -> int:
        """The newest version of `topic` that this process has delivered in the room, or -1."""
        found = self._rooms.get(room)
        return found.versions.get(topic, -1) if found else -1

    def deliver(self, room: str, *broadcasts: Broadcast) -> None:
        if found := self._rooms.get(room):
            for broadcast in broadcasts:
                if broadcast.version > found.versions.get(broadcast.topic, -1):
                    found.versions[broadcast.topic] = broadcast.version
                for listener in found.listeners:
                    listener(broadcast)

    def deliver_if_new(self, room: str, *broadcasts: Broadcast) -> None:
        """Deliver what was read from the database, leaving out what the room has already had."""
        self.deliver(room, *(b for b in broadcasts if b.version > self.version(room, b.topic)))

    def publish(self, room: str, *broadcasts: Broadcast) -> None:
        self.deliver(room, *broadcasts)
        if self.relay:
            self.relay.send(room, broadcasts)

    def call_from_thread(self, function: Callable[..., object], *arguments: object) -> None:
        """Have the event loop call it, if there is a loop."""
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(function, *arguments)

    def deliver_from_thread(self, room: str, *broadcasts: Broadcast) -> None:
        self.call_from_thread(self.deliver, room, *broadcasts)

    def publish_from_thread(self, room: str, *broadcasts: Broadcast) -> None:
        self.deliver_from_thread(room, *broadcasts)
        if self.relay:
            self.relay.send(room, broadcasts)


hub = Hub()
