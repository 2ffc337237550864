"""Tells contests which of their plays have moved, many at a time, off the path of a move."""

import threading
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from games.live import housekeeping
from games.live.callers import step_aside
from games.plays.contests import CONTESTS

THREAD = "progress"
_FEW = 4

_lock, _told = threading.Lock(), threading.Condition()
_moved: set[tuple[str, str]] = set()


def note(plays: Iterable[tuple[str, str]]) -> None:
    """Each of `plays` is a kind and an id."""
    followed = [play for play in plays if CONTESTS[play[0]].follows_progress]
    with _lock:
        _moved.update(followed)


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
        plays = _moved.copy()
        _moved.clear()
    by_kind = defaultdict(list)
    for kind, play_id in plays:
        by_kind[kind].append(play_id)
    try:
        for kind, play_ids in by_kind.items():
            CONTESTS[kind].plays_moved(play_ids)
    except Exception:
        note(plays)
        raise
    with _told:
        _told.notify_all()
