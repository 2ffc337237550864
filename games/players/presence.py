"""Who is online or racing, across the site. It is held in memory, and costs no query.

Each process knows its own sockets. It sends the others what has changed each second, and everything
now and then, which makes up for a lost message and shows that it is alive.
"""

import time
from collections import Counter
from collections.abc import Callable, Container
from datetime import datetime
from typing import Literal, NamedTuple

import msgspec

from games.ids import PROCESS_ID
from games.runtime.live.hub import Broadcast, hub

ROOM = "presence"
LINGER_SECONDS = 5
"""Going from one page to the next closes a socket, and must not look like leaving."""
WHOLE_EVERY_SECONDS = 10
FORGOTTEN_AFTER_SECONDS = 25

Status = Literal["offline", "online", "racing"]


class Mark(NamedTuple):
    player_id: str
    status: Status


class _Report(msgspec.Struct):
    is_whole: bool
    added: set[Mark]
    removed: set[Mark]


class Presence:
    """Any thread may read a status. Everything else runs on the event loop."""

    def __init__(self, process_id: str) -> None:
        self.listeners: list[Callable[[set[str]], None]] = []
        """Each is called, at most once a second, with the players whose status may have changed."""
        self._id = process_id
        self._sockets: Counter[Mark] = Counter()
        self._lingering: dict[Mark, float] = {}
        self._reported: set[Mark] = set()
        self._whole_at = -float(WHOLE_EVERY_SECONDS)
        self._others: dict[str, set[Mark]] = {}
        self._heard_at: dict[str, float] = {}
        self._changed: set[Mark] = set()

    def status_of(self, player_id: str) -> Status:
        """Someone who hides that they are online is not shown as racing either."""
        if not self._has(Mark(player_id, "online")):
            return "offline"
        return "racing" if self._has(Mark(player_id, "racing")) else "online"

    def _has(self, mark: Mark) -> bool:
        everywhere: list[Container[Mark]] = [self._sockets, self._lingering]
        everywhere += self._others.copy().values()
        return any(mark in marks for marks in everywhere)

    def arrive(self, mark: Mark) -> None:
        self._sockets[mark] += 1
        self._lingering.pop(mark, None)

    def depart(self, mark: Mark, *, linger: bool = False) -> None:
        self._sockets[mark] -= 1
        if not self._sockets[mark]:
            if linger:
                self._lingering[mark] = time.monotonic() + LINGER_SECONDS
            del self._sockets[mark]

    def tick(self, now: float) -> None:
        self._lingering = {mark: until for mark, until in self._lingering.items() if until > now}
        own = {*self._sockets, *self._lingering}
        added, removed, self._reported = own - self._reported, self._reported - own, own
        if is_whole := now - self._whole_at >= WHOLE_EVERY_SECONDS:
            self._whole_at = now
        if hub.relay and (is_whole or added or removed):
            report = _Report(is_whole, own if is_whole else added, removed)
            hub.relay.send(ROOM, [Broadcast(self._id, 0, msgspec.json.encode(report).decode())])
        for process, heard_at in list(self._heard_at.items()):
            if now - heard_at > FORGOTTEN_AFTER_SECONDS:
                del self._heard_at[process]
                self._changed |= self._others.pop(process)
        changed, self._changed = self._changed | added | removed, set()
        for listener in self.listeners if changed else ():
            listener({mark.player_id for mark in changed})

    def hear(self, message: Broadcast) -> None:
        report, process = msgspec.json.decode(message.text, type=_Report), message.topic
        if process not in self._others:
            self._whole_at -= WHOLE_EVERY_SECONDS  # It may be new, and so know nothing of ours.
        known = self._others.get(process, set())
        marks = report.added if report.is_whole else (known | report.added) - report.removed
        self._changed |= known ^ marks
        self._others[process], self._heard_at[process] = marks, time.monotonic()


presence = Presence(PROCESS_ID)
hub.always_follow(ROOM, presence.hear)


def share_presence(now: datetime) -> None:
    """Housekeeping calls this every second."""
    if hub.loop and not hub.loop.is_closed():
        hub.loop.call_soon_threadsafe(presence.tick, time.monotonic())
