"""Reaching the database from the event loop."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from channels.db import database_sync_to_async

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


async def in_thread(work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    """Run `work` on a pooled thread. By default every socket would queue for a single one."""
    return await database_sync_to_async(work, thread_sensitive=False)(*arguments)
