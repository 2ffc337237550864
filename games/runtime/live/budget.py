"""The limit on how fast one socket may send frames."""

import time
from collections.abc import Callable

from django.conf import settings


class Budget:
    """A token bucket: `burst` at once, refilled at `per_second`."""

    __slots__ = ("_burst", "_clock", "_counted_at", "_left", "_per_second")

    def __init__(
        self, burst: float, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst = self._left = burst
        self._per_second = per_second
        self._clock = clock
        self._counted_at = clock()

    def spend(self, cost: float = 1) -> bool:
        """Take `cost` from the budget if it is there."""
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        if self._left < cost:
            return not settings.RATE_LIMITS
        self._left -= cost
        return True
