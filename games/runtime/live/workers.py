"""Low-priority processes that run the solver, so that it never holds up the event loop."""

import logging
import multiprocessing
import threading
import time
from collections.abc import Callable
from ctypes import c_long
from typing import Any, TypeVar

from django.utils.translation import gettext

from games.runtime.live import worker_process
from games.runtime.live.callers import current_caller
from games.runtime.live.fair_queue import Bounds, Busy, FairQueue
from games.runtime.live.giving_way import giving_way
from games.runtime.refusals import Refusal

logger = logging.getLogger(__name__)

_Result = TypeVar("_Result")

SILENCE_SECONDS = 5
"""A worker whose heartbeat stops for so long is stuck."""
STARTING_SECONDS = 30
LONGEST_SECONDS = 120
"""A worker that takes so long over one question is stuck too, though its heart may beat."""
_LOOK_SECONDS = 0.5

# A fork would copy the server's sockets and locks.
_spawning = multiprocessing.get_context("spawn")
_is_stopping = False
# A worker whose server exits halfway through starting it would be left to print a traceback.
_starting_or_stopping = threading.Lock()


class Unwanted(Busy):
    """The work was cancelled, as nobody wants its result any more."""


class _Broken(Exception):
    pass


class _Process:
    def __init__(self) -> None:
        self._pipe, theirs = _spawning.Pipe()
        self._beats = _spawning.RawValue(c_long)
        self._process = _spawning.Process(target=worker_process.serve, args=[theirs, self._beats])
        self._process.daemon = True
        with theirs, _starting_or_stopping:
            if _is_stopping:
                raise _Broken("is not started")
            self._process.start()

    def ask(self, question: Callable[[], Any], is_wanted: Callable[[], bool]) -> Any:
        """Return the question's result and its exception, of which one is None."""
        began = heard_at = time.monotonic()
        beats = self._beats.value
        try:
            self._pipe.send(question)
            while not self._pipe.poll(_LOOK_SECONDS):
                now = time.monotonic()
                if self._beats.value != beats:
                    beats, heard_at = self._beats.value, now
                patience = SILENCE_SECONDS if beats else STARTING_SECONDS
                if now - heard_at > patience or now - began > LONGEST_SECONDS:
                    raise _Broken("is stuck")
                if not is_wanted():
                    raise Unwanted
            return self._pipe.recv()
        except (EOFError, OSError):
            raise _Broken("has died") from None

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


class Worker:
    """One worker process, started on first use, and the queue for it."""

    def __init__(self, bounds: Bounds) -> None:
        self._queue = FairQueue(bounds, code="solver_busy")
        self._process: _Process | None = None

    def ask(
        self, question: Callable[[], _Result], is_wanted: Callable[[], bool] | None = None
    ) -> _Result:
        """Wait for the worker to call `question`, or raise a `Refusal`.

        The work is cancelled once `is_wanted` returns false. By default that is when the caller
        hangs up. A worker that is dead or stuck is replaced, and the new one is asked once more.
        """
        gone = current_caller().gone
        with giving_way(is_working=False), self._queue.turn():
            for _ in range(2):
                try:
                    result, error = self._ask(question, is_wanted or (lambda: not gone.is_set()))
                except _Broken as fault:
                    if _is_stopping:
                        break
                    logger.warning("A solver worker %s, and is replaced.", fault)
                else:
                    if error:
                        raise error
                    return result  # type: ignore[no-any-return]
        raise Refusal(503, "unavailable", gettext("The solver has failed. Try again in a moment."))

    def _ask(self, question: Callable[[], Any], is_wanted: Callable[[], bool]) -> Any:
        process = self._process = self._process or _Process()
        try:
            return process.ask(question, is_wanted)
        except BaseException:
            # Its answer to this question must not be taken for the answer to the next.
            self._process = None
            process.kill()
            raise


# Each kind of work has its own process, so that a hint never waits behind a long search.
quick = Worker(Bounds(total=96, a_network=64, a_player=2))
deep = Worker(Bounds(total=12, a_network=6, a_player=1))
# Only jobs and chores use these, and at most two threads use any one.
dealing, bots, reviewing = (Worker(Bounds(2, 2, 2)) for _ in range(3))


def stop_all() -> None:
    """End the workers now. Python's own exit would wait for their work."""
    global _is_stopping
    with _starting_or_stopping:
        _is_stopping = True
    for worker in multiprocessing.active_children():
        worker.kill()
