"""Waiting for a deal when the pool has none of the kind wanted."""

import time
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from games.core.deals.jobs import make_deal
from games.core.deals.pool import NoDealReady, Want, arrivals
from games.runtime.jobs.claims import enqueue_once
from games.runtime.jobs.runner import runner
from games.runtime.live.callers import current_caller
from games.runtime.live.fair_queue import Bounds, FairQueue

LONGEST_WAIT_SECONDS = 45
_waiters = FairQueue(Bounds(total=96, a_network=64, a_player=2), at_once=0, code="no_deal_ready")
"""Nobody gets a turn here. It only bounds how many requests wait."""

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


def ask_for(want: Want) -> None:
    """Have such a deal made soon."""
    enqueue_once(make_deal, *want)


def waits_for_a_deal(service: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """If the service finds the pool empty, wait for a deal and then call it again.

    Put this outside the service's transaction, so that no lock is held while it waits.
    """

    @wraps(service)
    def waiting(*args: _Parameters.args, **kwargs: _Parameters.kwargs) -> _Result:
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        while True:
            try:
                return service(*args, **kwargs)
            except NoDealReady as shortage:
                if not _wait_for(shortage.want, deadline):
                    raise

    return waiting


def _wait_for(want: Want, deadline: float) -> bool:
    def has_come() -> bool:
        if not (found := want.is_in_stock()):
            ask_for(want)
        return found

    if not runner.is_started:
        return False
    with _waiters.place(current_caller()):
        return arrivals.wait_until(has_come, deadline)
