"""The threads that run jobs: one for each queue."""

import logging
import threading
from collections.abc import Iterable
from datetime import datetime

from django.db import Error as DatabaseError
from django.db import connection

from games.runtime.jobs import claims
from games.runtime.live import housekeeping
from games.runtime.live.callers import release_connection

logger = logging.getLogger(__name__)


class Runner:
    def __init__(self) -> None:
        self._wakeups: dict[str, threading.Event] = {}
        self._seen_running: set[object] = set()

    @property
    def is_started(self) -> bool:
        return bool(self._wakeups)

    def serves(self, queue: str) -> bool:
        return queue in self._wakeups

    def start(self, queues: Iterable[str]) -> None:
        for queue in queues:
            self._wakeups[queue] = threading.Event()
            name = f"jobs-{queue}"
            threading.Thread(target=self._work, args=[queue], name=name, daemon=True).start()

    def wake(self, queue: str) -> None:
        if wakeup := self._wakeups.get(queue):
            wakeup.set()

    def look_for_work(self, now: datetime) -> None:
        """Renew leases, and wake the queues that have a job due. Housekeeping calls this."""
        running = claims.running.copy()
        # Most jobs end within a second, and never need their lease renewed.
        if slow := running & self._seen_running:
            claims.renew(slow)
        self._seen_running = running
        for queue in claims.due_queues():
            self.wake(queue)

    def _work(self, queue: str) -> None:
        wakeup = self._wakeups[queue]
        while wakeup.wait():
            wakeup.clear()
            try:
                while not housekeeping.stopping.is_set() and claims.run_next(queue):
                    pass
            except DatabaseError as error:
                logger.warning("The jobs could not be read, and will be read again: %s", error)
                connection.close()
            release_connection()


runner = Runner()
