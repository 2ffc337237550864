"""The clock, which settles whatever has fallen due in a contest. Every process runs it."""

from datetime import datetime, timedelta
from functools import partial

from django.db import connection
from django.utils import timezone

from games.contests.shared.contest import TimedContest
from games.core.plays.watermarks import ASK_SECONDS, watermarks
from games.runtime.live.housekeeping import Guard

THREAD = "clock"
ITEMS_A_TURN = 50
"""When thousands of one kind fall due at once, the other kinds still get their turn."""
OUTAGE = timedelta(seconds=5)
"""If a process has not been able to look for this long, it takes the site to have been away."""
LATE = timedelta(seconds=3)
"""A start or a deadline that the site notices later than this was missed."""
_SOON = timedelta(seconds=ASK_SECONDS)


class Clock:
    """The chore for one kind of contest."""

    def __init__(self, contest: TimedContest) -> None:
        self._contest = contest
        self._guard = Guard()
        self._looked_at: datetime | None = None
        self._passed_over = 0

    def __call__(self, now: datetime) -> datetime | None:
        # Getting a connection can last as long as an outage, so the time is read afterwards.
        connection.ensure_connection()
        now = max(now, timezone.now())
        if self._looked_at is None or now - self._looked_at > OUTAGE:
            self._contest.resume(now)
        next_look = self.settle_due(now)
        self._looked_at = timezone.now()  # A long turn is no outage.
        return next_look

    def settle_due(self, now: datetime) -> datetime | None:
        """Return when to look again."""
        # Items that fail or have to wait stay first in line, so the list reaches past them.
        soonest = self._contest.due(now, ITEMS_A_TURN + self._passed_over)
        items = sorted(soonest, key=lambda item: item.at)
        due = [item for item in items if item.at <= now]
        stored_before = watermarks.stored_before(now) if due else now
        moments, self._passed_over = [item.at for item in items if item.at > now], 0
        for count, (at, key, needs_moves) in enumerate(due):
            if count - self._passed_over == ITEMS_A_TURN:
                break
            if needs_moves and stored_before < at:
                watermarks.ask()
                self._passed_over += 1
            elif not self._guard.run(key, partial(self._contest.settle, key, now), now):
                self._passed_over += 1
                continue
            moments.append(now + _SOON)
        return min(moments, default=None)
