"""The time up to which every move that the site received is in the database.

A contest decides nothing about a moment until that moment is behind this time. So a move that
arrived in time counts, however long it takes to store.

Each process has its own watermark (`inflight.py`), and the site's is the earliest of them. A
process writes its own to the database every second, and sends it through Redis when another asks.

A dead process would hold results back for ever. So its row is deleted once another process has made
five writes in a row without seeing it change. Writes are counted, and not seconds, so that a locked
database never makes a process look dead. The moves that a dead process held were not acknowledged.
"""

import asyncio
import time
from datetime import datetime

from django.conf import settings
from django.utils import timezone

from games.core.plays import inflight
from games.core.plays.models import ServerProcess
from games.ids import PROCESS_ID
from games.runtime.live.hub import Broadcast, hub
from games.runtime.live.sockets import sockets

ROOM = "watermarks"
MISSED_BEATS = 5
ASK_SECONDS = 0.02
_QUESTION = "?"


class Watermarks:
    def __init__(self, process_id: str) -> None:
        self._id = process_id
        self._is_registered = False
        self._unchanged: dict[str, tuple[datetime, int]] = {}
        """For each other process, its last beat, and how many of ours have passed since."""
        self._heard: dict[str, datetime] = {}
        self._asked_at = self._answered_at = 0.0

    def stored_before(self, now: datetime) -> datetime:
        """Every move received before this time is stored. Read plays only after calling this."""
        others = ServerProcess.objects.exclude(pk=self._id) if settings.REDIS_URL else []
        marks = (max(row.watermark, self._heard.get(row.id, row.watermark)) for row in others)
        return min([inflight.watermark(now), *marks])

    def ask(self) -> None:
        """Have the other processes send their watermarks now."""
        if hub.relay and time.monotonic() - self._asked_at > ASK_SECONDS / 2:
            self._asked_at = time.monotonic()
            hub.relay.send(ROOM, [Broadcast(self._id, 0, _QUESTION)])

    async def approach(self, moment: datetime, seconds: float) -> None:
        """Wait a short while for the watermarks to pass `moment`. It proves nothing by itself."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            heard = (self._heard.get(key, beat) for key, (beat, _) in self._unchanged.items())
            if min([inflight.watermark(timezone.now()), *heard]) >= moment:
                return
            self.ask()
            await asyncio.sleep(ASK_SECONDS / 4)

    def register(self) -> None:
        """Call this before taking a move, so that the other processes know to wait for this one."""
        if settings.REDIS_URL and not self._is_registered:
            self._write(timezone.now())

    def beat(self, now: datetime) -> None:
        """Write our watermark, and delete dead processes' rows. Housekeeping calls this."""
        if not settings.REDIS_URL:
            return
        self._write(now)
        unchanged = {}
        for row in ServerProcess.objects.exclude(pk=self._id):
            beat_at, count = self._unchanged.get(row.id, (None, 0))
            unchanged[row.id] = row.beat_at, count + 1 if beat_at == row.beat_at else 0
            if unchanged[row.id][1] >= MISSED_BEATS:
                ServerProcess.objects.filter(pk=row.id, beat_at=row.beat_at).delete()
        self._unchanged = unchanged
        self._heard = {key: mark for key, mark in self._heard.copy().items() if key in unchanged}

    def retire(self) -> None:
        if self._is_registered:
            ServerProcess.objects.filter(pk=self._id).delete()

    def hear(self, message: Broadcast) -> None:
        if message.text != _QUESTION:
            self._heard[message.topic] = datetime.fromisoformat(message.text)
        elif hub.relay and time.monotonic() - self._answered_at > ASK_SECONDS / 2:
            self._answered_at = time.monotonic()
            own = inflight.watermark(timezone.now())
            hub.relay.send(ROOM, [Broadcast(self._id, 0, own.isoformat())])

    def _write(self, now: datetime) -> None:
        fields = {"watermark": inflight.watermark(now), "beat_at": now}
        if not ServerProcess.objects.filter(pk=self._id).update(**fields):
            ServerProcess.objects.get_or_create(pk=self._id, defaults=fields)
        self._is_registered = True


watermarks = Watermarks(PROCESS_ID)
hub.always_follow(ROOM, watermarks.hear)
sockets.when_drained["watermark"] = lambda served_until: watermarks.retire()
