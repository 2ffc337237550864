"""Runs database work for the event loop, on a small pool of threads."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import connection

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

# With Channels' `database_sync_to_async`, every socket would queue for a single thread.
# More than two threads only compete for the interpreter's lock.
_threads = ThreadPoolExecutor(2, "sockets")


async def in_thread(work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    def run() -> _Result:
        try:
            return work(*arguments)
        finally:
            # PostgreSQL's connection goes back to its pool. SQLite's is slow to open again.
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)
