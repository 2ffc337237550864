"""Tells contests which of their plays have moved, many at a time, off the path of a move."""

import threading
from collections import defaultdict
from datetime import datetime
from functools import partial

from games.core.plays.contests import CONTESTS
from games.runtime.live import housekeeping

THREAD = "plays"
_FEW = 4
MANY = 50
"""If more plays than this moved in a second, only those whose place changed are told of."""

_lock = threading.Lock()
_moved: set[tuple[str, str]] = set()
_changed_place: set[tuple[str, str]] = set()
_telling: set[tuple[str, str]] = set()
_rounds = 0
_guard = housekeeping.Guard()


def note(kind: str, play_id: str, *, changed_place: bool = True) -> None:
    with _lock:
        _moved.add((kind, play_id))
        if changed_place:
            _changed_place.add((kind, play_id))


def wait_until_told() -> None:
    """On a quiet site, let a reader see the latest moves. On a busy one, they are a second old."""
    if 0 < len(_moved) + len(_telling) <= _FEW:
        with _lock:
            untold, round_after = bool(_moved), _rounds + bool(_telling)
        housekeeping.wait_for(THREAD, lambda: _rounds, lambda done: done < round_after + untold)


def tell_contests(now: datetime) -> None:
    """Housekeeping calls this every second."""
    global _rounds
    with _lock:
        _telling.update(_moved if len(_moved) <= MANY else _changed_place)
        _moved.clear()
        _changed_place.clear()
    by_kind = defaultdict(list)
    for kind, play_id in _telling:
        by_kind[kind].append(play_id)
    # If the database is away, the same plays are told of next time.
    for kind, play_ids in by_kind.items():
        tell = CONTESTS[kind].plays_moved
        if not _guard.run(kind, partial(tell, play_ids), now):
            for play_id in play_ids:
                _guard.run(play_id, partial(tell, [play_id]), now)
    with _lock:
        _telling.clear()
        _rounds += 1
