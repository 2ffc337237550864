"""The site's time, which does not go back when the system's clock is set back.

Starts, deadlines and moves are all timestamps, so a step back would stall every running contest.
The site's time goes on instead, slightly slow, until the system's has caught up.
"""

import time
from datetime import UTC, datetime
from functools import wraps

from django.utils import timezone

CATCHING_UP = 0.99
LONGEST_STEP_SECONDS = 24 * 3600
"""After a longer step, the clock was too far wrong to go on from."""


class SteadyClock:
    def __init__(self) -> None:
        self._known = 0.0, time.monotonic()

    def now(self) -> datetime:
        system, ticks, (then, ticks_then) = time.time(), time.monotonic(), self._known
        steady = then + (ticks - ticks_then) * CATCHING_UP
        if 0 < steady - system < LONGEST_STEP_SECONDS:
            return datetime.fromtimestamp(steady, UTC)
        self._known = system, ticks
        return datetime.fromtimestamp(system, UTC)

    def go_on_from(self, moment: datetime) -> None:
        """The clock may have been set back while the site was stopped."""
        if moment > self.now():
            self._known = moment.timestamp(), time.monotonic()


clock = SteadyClock()


def install() -> None:
    """Call this before the models are imported, as their defaults keep Django's function."""
    timezone.now = wraps(timezone.now)(lambda: clock.now())
