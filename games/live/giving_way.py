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
_working = 0


@contextmanager
def giving_way() -> Iterator[None]:
    _count(1)
    try:
        yield
    finally:
        _count(-1)


def _count(change: int) -> None:
    global _working
    with _lock:
        _working += change
        sys.setswitchinterval(SHORT_SECONDS if _working else _usual_seconds)
