"""Runs blocking work for the event loop, and takes turns at work that needs much CPU."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar, TypeVarTuple

from games.runtime.live.callers import release_connection
from games.runtime.live.fair_queue import Bounds, FairQueue
from games.runtime.live.giving_way import giving_way

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

LIGHT_STEPS = 1000
"""Work on no more moves or rows than this takes some milliseconds, and does not have to queue."""

# With Channels' `database_sync_to_async`, every socket would queue for a single thread.
# More than two threads only compete for the interpreter's lock.
_threads = ThreadPoolExecutor(2, "sockets")
_heavy_thread = ThreadPoolExecutor(1, "heavy")
_heavy = FairQueue(Bounds(total=96, a_network=64, a_player=4))


async def in_thread(work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    return await _run(_threads, work, *arguments)


async def in_heavy_thread(work: Callable[[], _Result], *, refusable: bool = True) -> _Result:
    """Run work such as replaying a long log, when it is this caller's turn. Raises `Busy`."""
    async with _heavy.async_turn(refusable=refusable):
        return await _run(_heavy_thread, work)


def heavy_turn(steps: int) -> AbstractContextManager[None]:
    """The same for a request's own thread. A process does one piece of heavy work at a time."""
    return _heavy.turn() if steps > LIGHT_STEPS else nullcontext()


async def _run(
    threads: ThreadPoolExecutor, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments
) -> _Result:
    def run() -> _Result:
        try:
            with giving_way():
                return work(*arguments)
        finally:
            release_connection()

    return await asyncio.get_running_loop().run_in_executor(threads, run)
