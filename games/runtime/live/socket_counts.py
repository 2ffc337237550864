"""Counts of the people on sockets across the site, such as players and each room's spectators."""

import time
from collections import Counter, defaultdict
from datetime import datetime

import msgspec

from games.ids import PROCESS_ID
from games.runtime.live.hub import Broadcast, hub

ROOM = "census"
"""Processes of different releases share this room during an upgrade, so its name is fixed."""
FORGOTTEN_AFTER_SECONDS = 5
MOST_NAMED = 200
"""A process with more people than this reports only their number, so that reports stay small.

Someone with a tab on such a process and a tab on another then counts twice.
"""


class SocketCounts:
    def __init__(self) -> None:
        self._own: dict[str, Counter[str]] = defaultdict(Counter)
        """For each sort, how many sockets each person has."""
        self._others: dict[str, tuple[float, dict[str, int], dict[str, set[str]]]] = {}
        """For each other process: when it reported, its counts, and the people that it named."""
        hub.always_follow(ROOM, self._hear)

    def add(self, sort: str, person: str, count: int = 1) -> None:
        people = self._own[sort]
        people[person] += count
        if not people[person]:
            del people[person]
        if not people:
            del self._own[sort]

    def count(self, sort: str) -> int:
        people, unnamed = set(self._own.get(sort, ())), 0
        for _, counts, named in self._recent().values():
            people.update(named.get(sort, ()))
            unnamed += 0 if sort in named else counts.get(sort, 0)
        return len(people) + unnamed

    def report(self, now: datetime) -> None:
        """Send this process's counts to the others. Housekeeping calls this every second."""
        if hub.relay:
            hub.relay.send(ROOM, [Broadcast(PROCESS_ID, 0, self.describe())])

    def describe(self) -> str:
        """Release 0.1.0 reads only numbers, so a person is sent as one more key: `SORT PERSON`."""
        counts = {}
        for sort, sockets in self._own.copy().items():
            counts[sort] = len(people := list(sockets))
            if len(people) <= MOST_NAMED:
                counts |= {f"{sort} {person}": 1 for person in people}
        return msgspec.json.encode(counts).decode()

    def _hear(self, report: Broadcast) -> None:
        counts, named = msgspec.json.decode(report.text, type=dict[str, int]), defaultdict(set)
        for sort, _, person in (key.partition(" ") for key in counts if " " in key):
            named[sort].add(person)
        self._others = {**self._recent(), report.topic: (time.monotonic(), counts, named)}

    def _recent(self) -> dict[str, tuple[float, dict[str, int], dict[str, set[str]]]]:
        since = time.monotonic() - FORGOTTEN_AFTER_SECONDS
        return {process: heard for process, heard in self._others.items() if heard[0] > since}


socket_counts = SocketCounts()
