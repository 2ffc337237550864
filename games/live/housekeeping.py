"""The thread that acts when nobody asks: starts, deadlines and expiry."""

import logging
import threading
import time
from collections.abc import Callable
from datetime import datetime

from django.db import connection
from django.utils import timezone

logger = logging.getLogger(__name__)

TICK_SECONDS = 1.0

Chore = Callable[[datetime], datetime | None]
"""Does what is due by the given time, and may say when it next has something to do.

Every process runs every chore, so doing one twice must change nothing.
"""


def start(chores: list[Chore]) -> None:
    threading.Thread(target=_run, args=[chores], name="housekeeping", daemon=True).start()


def _run(chores: list[Chore]) -> None:
    while True:
        due = [when for chore in chores if (when := _attempt(chore))]
        wait = min([TICK_SECONDS, *((when - timezone.now()).total_seconds() for when in due)])
        time.sleep(max(wait, 0.005))


def _attempt(chore: Chore) -> datetime | None:
    try:
        return chore(timezone.now())
    except Exception:
        logger.exception("A chore failed, and will be tried again.")
        connection.close()
        return None
