"""Low-priority processes for work that must never hold up the event loop.

Workers import this module, so it must stay free of Django.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")

NICENESS = 10


class Worker:
    """One worker process, started on first use, and the queue for it."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()
        self._unfinished: set[object] = set()

    @property
    def backlog(self) -> int:
        return len(self._unfinished)

    def submit(
        self,
        work: Callable[_Parameters, _Result],
        *args: _Parameters.args,
        **kwargs: _Parameters.kwargs,
    ) -> Future[_Result]:
        with self._lock:
            self._executor = self._executor or _start()
            try:
                future = self._executor.submit(work, *args, **kwargs)
            except BrokenProcessPool:
                self._executor = _start()
                future = self._executor.submit(work, *args, **kwargs)
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        return future


# Each kind of work has its own process, so that a hint never waits behind a long search.
quick = Worker()
deep = Worker()
dealing = Worker()
bots = Worker()
reviewing = Worker()


def stop_all() -> None:
    """End the workers now. Python's own exit would wait for their work."""
    for worker in multiprocessing.active_children():
        worker.kill()


def _start() -> ProcessPoolExecutor:
    # A fork would copy the server's sockets and locks.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _become_worker)


def _become_worker() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
