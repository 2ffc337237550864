"""Running the job that tells a contest of a play's end, straight after the end is broadcast."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from games.jobs import claims

_thread = ThreadPoolExecutor(1, "endings")
_unsettled: dict[str, asyncio.Future[None]] = {}


async def settle(room: str, job: claims.Job) -> None:
    _unsettled[room] = done = asyncio.get_running_loop().run_in_executor(_thread, claims.run, job)
    try:
        await done
    finally:
        if _unsettled.get(room) is done:
            del _unsettled[room]


def being_settled(room: str) -> asyncio.Future[None] | None:
    """Rivals' moves wait for this, so that none is added to a race that a win has decided."""
    return _unsettled.get(room)
