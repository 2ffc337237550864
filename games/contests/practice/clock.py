"""A practice clock runs only while the game is open. A pause moves the play's start later."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction

from games.chunks import in_chunks
from games.contests.shared.plays import lock_plays
from games.core.plays.models import Play

SHORTEST_PAUSE = timedelta(seconds=3)
"""A reload, or a quick reconnection, is no pause."""


def start_clock(play: Play, now: datetime) -> None:
    row = Play.objects.filter(pk=play.pk, started_at=play.started_at, end_reason="")
    if play.started_at is None:
        row.update(started_at=now)
    elif play.paused_at:
        # A tab on another process may have gone on playing after this one closed.
        last_move = play.started_at + timedelta(milliseconds=play.time_ms)
        pause = now - max(play.paused_at, last_move)
        started_at = play.started_at + pause if abs(pause) >= SHORTEST_PAUSE else play.started_at
        row.update(started_at=started_at, paused_at=None)


def stop_clocks(take_report: Callable[[], tuple[set[str], set[str]]], now: datetime) -> None:
    """Pause the plays whose last socket has closed. Housekeeping calls this every second."""
    _, departed = take_report()
    for some in in_chunks(sorted(departed), 250):
        running = Play.objects.filter(pk__in=some, end_reason="")
        with transaction.atomic():
            lock_plays(running)
            running.update(paused_at=now)
