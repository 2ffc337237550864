"""Waiting for a deal when the pool has none of the kind wanted."""

import time
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from django.db import connection

from games.deals.jobs import make_deal
from games.deals.pool import NoDealReady, Want
from games.jobs.claims import enqueue_once
from games.jobs.runner import runner

LONGEST_WAIT_SECONDS = 45
POLL_SECONDS = 0.2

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
    while runner.is_started and time.monotonic() < deadline:
        ask_for(want)
        connection.close()  # Give the connection back to the pool while this thread sleeps.
        time.sleep(POLL_SECONDS)
        if want.stock().exists():
            return True
    return False
