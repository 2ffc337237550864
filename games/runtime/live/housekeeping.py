"""Threads that run chores: functions that do timed work, such as starting and ending races.

A chore finds its work by reading the database. Work that one event causes is a job instead: see
`games/runtime/jobs/`.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from games.runtime.live import metrics
from games.runtime.live.giving_way import giving_way
from games.runtime.prepared import Prepared

logger = logging.getLogger(__name__)

TICK_SECONDS = 1.0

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


def only_if(rows: QuerySet[Any], chore: Chore) -> Chore:
    """Wrap `chore` so that it runs only if `rows` exist. This keeps an idle site's CPU use low."""
    probe = Prepared(lambda _: rows.only("pk")[:1])
    return lambda now: chore(now) if probe.first() else None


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
