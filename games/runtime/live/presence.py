"""Who is connected, across the site. It is held in memory, and costs no query.

Each process knows its own sockets. It sends the others what has changed each second, which also
shows that it is alive, and everything now and then, which makes up for a lost message.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

import msgspec

from games.ids import PROCESS_ID
from games.runtime.live.hub import Broadcast, hub

ROOM = "presence"
WHOLE_EVERY_SECONDS = 10
FORGOTTEN_AFTER_SECONDS = 5


class Mark(NamedTuple):
    """That a person is in a group, such as those who are online or who watch one room."""

    group: str
    person: str


class _Report(msgspec.Struct):
    is_whole: bool
    added: set[Mark]
    removed: set[Mark]


class Presence:
    """Any thread may call `has` and `count`. Everything else runs on the event loop."""

    def __init__(self, process_id: str) -> None:
        self.listeners: list[Callable[[set[Mark]], None]] = []
        """Each is called, at most once a second, with the marks that have come or gone."""
        self._id = process_id
        self._groups: dict[str, Counter[str]] = {}
        """For each person in a group, how many of our sockets and other processes hold them."""
        self._own: Counter[Mark] = Counter()
        self._reported: set[Mark] = set()
        self._whole_at = -float(WHOLE_EVERY_SECONDS)
        self._others: dict[str, tuple[float, set[Mark]]] = {}
        """For each other process, when it was last heard from, and its marks."""
        self._changed: set[Mark] = set()

    def has(self, mark: Mark) -> bool:
        return mark.person in self._groups.get(mark.group, ())

    def count(self, group: str) -> int:
        return len(self._groups.get(group, ()))

    def arrive(self, *marks: Mark) -> None:
        self._own.update(marks)
        self._add(marks, 1)

    def depart(self, *marks: Mark) -> None:
        self._own.subtract(marks)
        self._add(marks, -1)

    def tick(self, now: float) -> None:
        self._own = +self._own  # This drops the marks whose count is zero.
        own = set(self._own)
        added, removed, self._reported = own - self._reported, self._reported - own, own
        if is_whole := now - self._whole_at >= WHOLE_EVERY_SECONDS:
            self._whole_at = now
        if hub.relay:
            report = _Report(is_whole, own if is_whole else added, removed)
            hub.relay.send(ROOM, [Broadcast(self._id, 0, msgspec.json.encode(report).decode())])
        for process, (heard_at, marks) in list(self._others.items()):
            if now - heard_at > FORGOTTEN_AFTER_SECONDS:
                del self._others[process]
                self._add(marks, -1)
        changed, self._changed = self._changed, set()
        for listener in self.listeners if changed else ():
            listener(changed)

    def hear(self, message: Broadcast) -> None:
        report, process = msgspec.json.decode(message.text, type=_Report), message.topic
        if process not in self._others:
            self._whole_at -= WHOLE_EVERY_SECONDS  # It may be new, and so know nothing of ours.
        _, known = self._others.get(process, (0, set()))
        marks = report.added if report.is_whole else (known | report.added) - report.removed
        self._add(marks - known, 1)
        self._add(known - marks, -1)
        self._others[process] = time.monotonic(), marks

    def _add(self, marks: Iterable[Mark], count: int) -> None:
        for mark in marks:
            people = self._groups.setdefault(mark.group, Counter())
            if 0 in (before := people[mark.person], before + count):
                self._changed.add(mark)
            people[mark.person] += count
            if not people[mark.person]:
                del people[mark.person]
            if not people:
                del self._groups[mark.group]


presence = Presence(PROCESS_ID)
hub.always_follow(ROOM, presence.hear)


def share_presence(now: datetime) -> None:
    """Housekeeping calls this every second."""
    hub.call_from_thread(presence.tick, time.monotonic())
