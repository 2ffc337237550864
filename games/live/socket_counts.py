"""Counts of sockets across the site, such as players and each room's spectators."""

import time
from collections import Counter
from datetime import datetime

import msgspec

from games.ids import PROCESS_ID
from games.live.hub import Broadcast, hub

ROOM = "census"
"""Processes of different releases share this room during an upgrade, so its name is fixed."""
FORGOTTEN_AFTER_SECONDS = 5


class SocketCounts:
    def __init__(self) -> None:
        self._own: Counter[str] = Counter()
        self._others: dict[str, tuple[float, dict[str, int]]] = {}
        hub.always_follow(ROOM, self._hear)

    def add(self, sort: str, count: int = 1) -> None:
        self._own[sort] += count
        if not self._own[sort]:
            del self._own[sort]

    def count(self, sort: str) -> int:
        return self._own[sort] + sum(counts.get(sort, 0) for _, counts in self._recent().values())

    def report(self, now: datetime) -> None:
        """Send this process's counts to the others. Housekeeping calls this every second."""
        if hub.relay:
            text = msgspec.json.encode(dict(self._own)).decode()
            hub.relay.send(ROOM, [Broadcast(PROCESS_ID, 0, text)])

    def _hear(self, report: Broadcast) -> None:
        counts = msgspec.json.decode(report.text, type=dict[str, int])
        self._others = {**self._recent(), report.topic: (time.monotonic(), counts)}

    def _recent(self) -> dict[str, tuple[float, dict[str, int]]]:
        since = time.monotonic() - FORGOTTEN_AFTER_SECONDS
        return {process: heard for process, heard in self._others.items() if heard[0] > since}


socket_counts = SocketCounts()
