"""Refilling the pool, and waiting for it when it has run dry."""

import logging
import threading
import time
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from django.db import Error as DatabaseError
from django.db import connection

from games import engine
from games.live import workers
from games.plays.pool import NoDealReady, Want, offer_deal, scarcest
from games.solver import certify

logger = logging.getLogger(__name__)

LONGEST_WAIT_SECONDS = 45
SEARCH_SECONDS = 2
IDLE_SECONDS = 5
POLL_SECONDS = 0.2

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


class Dealer:
    """A thread that keeps the pool full, serving first whoever waits. A worker thinks for it."""

    def __init__(self) -> None:
        self._running = False
        self._waiting: list[Want] = []
        self._asked: set[Want] = set()
        self._called = threading.Event()

    def start(self) -> None:
        self._running = True
        threading.Thread(target=self._run, name="dealer", daemon=True).start()

    def ask_for(self, want: Want) -> None:
        """Have one made soon, for a caller that cannot wait and will look again."""
        self._asked.add(want)
        self._called.set()

    def wait_for(self, want: Want, deadline: float) -> bool:
        """Whether the pool, which any process may fill, has such a deal by `deadline`."""
        self._waiting.append(want)
        self._called.set()
        try:
            while self._running and time.monotonic() < deadline:
                connection.close()  # A pooled connection is not ours to sleep on.
                time.sleep(POLL_SECONDS)
                if want.stock().exists():
                    return True
            return False
        finally:
            self._waiting.remove(want)

    def _run(self) -> None:
        while threading.main_thread().is_alive():
            try:
                self._step()
            except DatabaseError:
                connection.close()
                time.sleep(1)  # Housekeeping tells the log.
            except Exception:
                connection.close()
                time.sleep(1)
                # A worker that was ended along with the server is no fault.
                if threading.main_thread().is_alive():
                    logger.exception("A deal could not be made.")

    def _step(self) -> None:
        self._called.clear()
        self._asked -= {want for want in self._asked.copy() if want.stock().exists()}
        unmet = (want for want in (*self._waiting, *self._asked) if not want.stock().exists())
        if want := next(unmet, None) or scarcest():
            _try_a_seed(want)
        else:
            self._called.wait(POLL_SECONDS if self._waiting else IDLE_SECONDS)


def _try_a_seed(want: Want) -> None:
    rules, seed = engine.rules_for(want.game), engine.secret_seed()
    # Every deal but a hard one has a fair win, so only then is a search worth its time.
    seconds = SEARCH_SECONDS if want.difficulty == "hard" else 0
    if proof := workers.dealing.submit(certify, rules, seed, seconds=seconds).result():
        offer_deal(want, seed, proof)


dealer = Dealer()


def waits_for_a_deal(service: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """Run a service again if it found the pool empty, once there is what it wants.

    It goes outside the service's transaction, so that no lock is held while waiting.
    """

    @wraps(service)
    def patient(*args: _Parameters.args, **kwargs: _Parameters.kwargs) -> _Result:
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        while True:
            try:
                return service(*args, **kwargs)
            except NoDealReady as shortage:
                if not dealer.wait_for(shortage.want, deadline):
                    raise

    return patient
