"""The moves that this process has received for timed plays, and has not yet stored."""

import threading
from datetime import datetime

from django.utils import timezone

_lock = threading.Lock()
_oldest: dict[object, datetime] = {}
"""For each referee, when its oldest unstored move was received."""


def stamp(holder: object) -> datetime:
    """Return the time for a move that has just arrived, and count the move as unstored."""
    # Under the lock, so that no watermark can be taken between the two.
    with _lock:
        now = timezone.now()
        _oldest.setdefault(holder, now)
    return now


def hold_from(holder: object, oldest: datetime | None) -> None:
    """Say when the holder's oldest unstored move was received, or that it has none."""
    if oldest:
        _oldest[holder] = oldest
    else:
        _oldest.pop(holder, None)


def watermark(now: datetime) -> datetime:
    """Every move that this process received before this time is stored, or has been refused."""
    with _lock:
        return min([now, *_oldest.copy().values()])
