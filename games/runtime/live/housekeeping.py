"""Threads that run chores: functions that do timed work, such as starting and ending races.

A chore finds its work by reading the database. Work that one event causes is a job instead: see
`games/runtime/jobs/`.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import TypeVar

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from games.runtime.live import metrics
from games.runtime.live.callers import step_aside
from games.runtime.live.giving_way import giving_way

logger = logging.getLogger(__name__)

TICK_SECONDS = 1.0
REST_AFTER_A_FAULT = timedelta(seconds=5)
_READ_AGAIN_SECONDS = 0.02

_Read = TypeVar("_Read")

Chore = Callable[[datetime], datetime | None]
"""Does what is due by the given time. It is called every second, or sooner if it returns a time.

Every process runs every chore, so doing one twice must change nothing.
"""

stopping = threading.Event()
_wakeups: dict[str, threading.Event] = {}


def start(name: str, chores: Sequence[Chore]) -> None:
    """Run `chores` on a thread of their own, in this order when several are due."""
    _wakeups[name] = wakeup = threading.Event()
    threading.Thread(target=_run, args=[chores, wakeup], name=name, daemon=True).start()


def wake(name: str) -> bool:
    """Have a thread run its chores now. Return false if this process has no such thread."""
    if wakeup := _wakeups.get(name):
        wakeup.set()
    return wakeup is not None


def every(seconds: float, chore: Chore) -> Chore:
    """Wrap `chore` so that it runs at the first call, and then only once in `seconds`."""
    last: datetime | None = None

    def seldom(now: datetime) -> None:
        nonlocal last
        if last is None or abs((now - last).total_seconds()) >= seconds:
            last = now
            chore(now)

    return seldom


class Guard:
    """Keeps a fault in one item of a chore's work from holding up the other items."""

    def __init__(self) -> None:
        self._resting: dict[object, datetime] = {}

    def run(self, key: object, work: Callable[[], object], now: datetime) -> bool:
        """Return whether `work` was done. If it fails, it is logged and left alone for a while."""
        if key in self._resting and now < self._resting[key]:
            return False
        self._resting = {other: until for other, until in self._resting.items() if until > now}
        try:
            work()
        except Exception as error:
            self._resting[key] = now + REST_AFTER_A_FAULT
            if isinstance(error, OperationalError | InterfaceError):
                raise  # The database is probably away, and then no other item would fare better.
            logger.exception("One item of a chore failed, and will be tried again.")
            metrics.CHORE_FAILURES.inc()
            return False
        return True


def wait_for(
    name: str | None,
    read: Callable[[], _Read],
    is_stale: Callable[[_Read], object],
    seconds: float = 1,
) -> _Read:
    """Return what `read` finds. While that is stale, wake a thread and wait briefly for its work.

    This is how a request sees a start or a result that has just fallen due, and writes nothing.
    """
    deadline = time.monotonic() + seconds
    while (
        is_stale(found := read()) and (name is None or wake(name)) and time.monotonic() < deadline
    ):
        step_aside()
        time.sleep(_READ_AGAIN_SECONDS)
    return found


def _run(chores: Sequence[Chore], wakeup: threading.Event) -> None:
    due = [0.0] * len(chores)
    while not stopping.is_set():
        if wakeup.wait(max(min(due) - time.monotonic(), 0.005)):
            wakeup.clear()
            due = [0.0] * len(chores)
        for index, chore in enumerate(chores):
            if due[index] <= time.monotonic() and not stopping.is_set():
                when = _attempt(chore)
                wait = (when - timezone.now()).total_seconds() if when else TICK_SECONDS
                due[index] = time.monotonic() + min(wait, TICK_SECONDS)


def _attempt(chore: Chore) -> datetime | None:
    try:
        with giving_way():
            return chore(timezone.now())
    except DatabaseError as error:
        logger.warning("A chore could not use the database, and will try again: %s", error)
    except Exception:
        if not stopping.is_set():
            logger.exception("A chore failed, and will be tried again.")
    metrics.CHORE_FAILURES.inc()
    connection.close()
    return None
