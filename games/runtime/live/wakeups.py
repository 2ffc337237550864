"""Lets threads sleep until something happens in any process, instead of polling the database."""

import threading
import time
from collections.abc import Callable

from django.db import transaction

from games.runtime.live.callers import current_caller, step_aside
from games.runtime.live.hub import Broadcast, hub

FALLBACK_SECONDS = 3
"""A waiting thread looks this often anyway, as an announcement is lost while Redis is away."""


class Wakeup:
    def __init__(self, name: str) -> None:
        self._room = f"wakeup:{name}"
        self._changed = threading.Condition()
        self._count = 0
        hub.always_follow(self._room, lambda _: self._wake())

    def announce(self) -> None:
        """Wake the waiting threads of every process, once the present transaction commits."""
        transaction.on_commit(lambda: hub.publish_from_thread(self._room, Broadcast("", 0, "")))

    def wait_until(self, condition: Callable[[], bool], deadline: float) -> bool:
        """Return whether `condition` came true before the deadline, and before the caller left."""
        gone = current_caller().gone
        while (left := deadline - time.monotonic()) > 0 and not gone.is_set():
            count = self._count
            if condition():
                return True
            step_aside()
            with self._changed:
                if count == self._count:
                    self._changed.wait(min(left, FALLBACK_SECONDS))
        return False

    def _wake(self) -> None:
        with self._changed:
            self._count += 1
            self._changed.notify_all()
