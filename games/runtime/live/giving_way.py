"""Lets moves get the interpreter back quickly while other threads are working.

The event loop gives up the interpreter's lock at every read and write, and a busy thread then keeps
it for Python's switch interval of 5 ms. A move waits for that many times over. A short interval
costs CPU, though, so it is only in force while such a thread is at work.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SHORT_SECONDS = 0.00025

_usual_seconds = sys.getswitchinterval()
_lock = threading.Lock()
_working: set[int] = set()


@contextmanager
def giving_way(is_working: bool = True) -> Iterator[None]:
    """Say that this thread is working. Pass false around a long wait inside such work."""
    was_working = threading.get_ident() in _working
    _note(is_working)
    try:
        yield
    finally:
        _note(was_working)


def _note(is_working: bool) -> None:
    with _lock:
        (_working.add if is_working else _working.discard)(threading.get_ident())
        sys.setswitchinterval(SHORT_SECONDS if _working else _usual_seconds)
