"""Tells contests which of their plays have moved, many at a time, off the path of a move."""

import threading
from collections import defaultdict
from datetime import datetime

from games.core.plays.contests import CONTESTS
from games.runtime.live import housekeeping
from games.runtime.live.callers import step_aside

THREAD = "progress"
_FEW = 4
MANY = 50
"""If more plays than this moved in a second, only those whose best score rose are told of."""

_lock, _told = threading.Lock(), threading.Condition()
_moved: set[tuple[str, str]] = set()
_improved: set[tuple[str, str]] = set()


def note(kind: str, play_id: str, *, improved: bool = True) -> None:
    with _lock:
        _moved.add((kind, play_id))
        if improved:
            _improved.add((kind, play_id))


def wait_if_few_are_untold(seconds: float) -> None:
    """On a quiet site, let a reader see the latest moves. On a busy one, they are a second old."""
    if 0 < len(_moved) <= _FEW:
        with _told:
            if housekeeping.wake(THREAD):
                step_aside()
                _told.wait(seconds)


def tell_contests(now: datetime) -> None:
    """Housekeeping calls this every second."""
    with _lock:
        plays = set(_moved if len(_moved) <= MANY else _improved)
        _moved.clear()
        _improved.clear()
    by_kind = defaultdict(list)
    for kind, play_id in plays:
        by_kind[kind].append(play_id)
    try:
        for kind, play_ids in by_kind.items():
            CONTESTS[kind].plays_moved(play_ids)
    except Exception:
        for play in plays:
            note(*play)
        raise
    with _told:
        _told.notify_all()
