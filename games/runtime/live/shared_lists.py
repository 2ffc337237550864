"""Lists and counts that are the same for every reader, and may be a second old.

Each process reads a list once a second, however many sockets follow it, and sends it if it has
changed. So the code that changes a list does not have to announce the change.
"""

import time
from collections.abc import Callable
from datetime import datetime

from games.runtime.live.hub import Broadcast, hub

TOPIC = "list"


class SharedList:
    """`write` returns the frame for one subject, such as one day's leaderboard."""

    def __init__(self, name: str, write: Callable[[str], str]) -> None:
        self._name = name
        self._write = write
        self._latest: dict[str, Broadcast] = {}
        _lists.append(self)

    def room(self, subject: str) -> str:
        return f"{self._name}:{subject}"

    def latest(self, subject: str) -> Broadcast:
        return self._latest.get(subject) or self._latest.setdefault(subject, self._read(subject))

    def refresh(self, rooms: set[str]) -> None:
        for subject, latest in list(self._latest.items()):
            if self.room(subject) not in rooms:
                del self._latest[subject]
            elif (fresh := self._read(subject)).text != latest.text:
                self._latest[subject] = fresh
                hub.deliver_from_thread(self.room(subject), fresh)

    def _read(self, subject: str) -> Broadcast:
        return Broadcast(f"{TOPIC}:{self._name}", time.monotonic_ns(), self._write(subject))


_lists: list[SharedList] = []


def refresh_shared_lists(now: datetime) -> None:
    """Send each list that has changed to its followers. Housekeeping calls this every second."""
    rooms = set(hub.rooms())
    for shared in _lists:
        shared.refresh(rooms)
