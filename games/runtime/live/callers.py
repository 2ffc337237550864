"""Who the present request or socket is for. Queues of costly work share themselves out by this."""

import threading
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from django.db import connection

from games.runtime.live.limits import network_of


@dataclass(slots=True)
class Caller:
    network: str = ""
    player: str = ""
    """Set once the caller has proved to be a player."""
    gone: threading.Event = field(default_factory=threading.Event)
    """Set when the client hangs up, so that work for them can be dropped."""
    give_up_turn: Callable[[], None] = lambda: None

    @classmethod
    def of(cls, scope: Mapping[str, Any]) -> "Caller":
        return cls(network_of((scope.get("client") or [""])[0]))


_current: ContextVar[Caller] = ContextVar("caller")


def current_caller() -> Caller:
    """Jobs and chores have no caller, and get an anonymous one."""
    return _current.get(None) or Caller()


def set_caller(caller: Caller) -> None:
    _current.set(caller)


def step_aside() -> None:
    """Call this before a long wait. It lets another request run, and frees the connection."""
    current_caller().give_up_turn()
    release_connection()


def release_connection() -> None:
    """PostgreSQL's connection goes back to its pool. SQLite's is kept, as it is slow to open."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()
