"""Which plays have their owner connected to this process."""

import threading
from collections import Counter
from datetime import datetime

from django.utils import timezone

from games.core.plays.referee import Referee
from games.core.plays.snapshots import Snapshot
from games.engine import Move


class ConnectedPlays:
    """Keeps one referee for each connected play, however many tabs it is open in."""

    def __init__(self) -> None:
        self._referees: dict[str, Referee] = {}
        self._sockets: Counter[str] = Counter()
        self._arrivals: dict[str, datetime] = {}
        self._departed: dict[str, set[str]] = {}
        """By kind, for the kinds that are reported on."""
        self._lock = threading.Lock()  # Housekeeping's threads read these too.

    def arrive(self, play: Snapshot, log: list[Move]) -> Referee:
        with self._lock:
            self._sockets[play.play_id] += 1
            self._arrivals.setdefault(play.play_id, timezone.now())
            self._departed.get(play.kind, set()).discard(play.play_id)
            return self._referees.setdefault(play.play_id, Referee(play, log))

    def depart(self, play_id: str) -> None:
        with self._lock:
            self._sockets[play_id] -= 1
            if not self._sockets[play_id]:
                del self._sockets[play_id], self._arrivals[play_id]
                self._departed.get(self._referees.pop(play_id).stored.kind, set()).add(play_id)

    def arrived_at(self, play_id: str) -> datetime | None:
        return self._arrivals.get(play_id)

    def among(self, play_ids: set[str]) -> set[str]:
        with self._lock:
            return play_ids & self._referees.keys()

    def begin(self, play_ids: list[str], started_at: datetime, deadline: datetime) -> None:
        """Deal the cards of plays whose start has just been stored, without reading them again."""
        for referee in filter(None, map(self._referees.get, play_ids)):
            referee.begin(started_at, deadline)

    def take_report(self, kind: str) -> tuple[set[str], set[str]]:
        """The connected plays of one kind, and those that have left since the last call."""
        with self._lock:
            departed, self._departed[kind] = self._departed.get(kind, set()), set()
            referees = self._referees.items()
            return {key for key, referee in referees if referee.stored.kind == kind}, departed


connected_plays = ConnectedPlays()
