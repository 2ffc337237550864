"""Running the job that tells a contest of a play's end, straight after the end is broadcast."""

import asyncio
import operator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from games.core.plays.models import EndReason
from games.core.plays.snapshots import Snapshot
from games.core.plays.watermarks import watermarks
from games.runtime.jobs import claims
from games.runtime.live import housekeeping

RIVALS_SECONDS = 0.2
"""How long a win waits for rivals' earlier moves. After that, housekeeping finishes the race."""

_thread = ThreadPoolExecutor(1, "endings")
_unsettled: dict[str, tuple[datetime, asyncio.Event]] = {}


async def settle(play: Snapshot, job: claims.Job) -> None:
    _unsettled[play.room] = entry = play.after_latest_move, asyncio.Event()
    try:
        if play.end_reason == EndReason.WON and play.room != play.play_id:
            await watermarks.approach(play.after_latest_move, RIVALS_SECONDS)
        await asyncio.get_running_loop().run_in_executor(_thread, claims.run, job)
    finally:
        entry[1].set()
        if _unsettled.get(play.room) is entry:
            del _unsettled[play.room]


def being_settled(room: str, received_at: datetime) -> asyncio.Event | None:
    """A rival's later move waits for this, so that it is not added to a race that is decided."""
    entry = _unsettled.get(room)
    return entry[1] if entry and received_at >= entry[0] else None


def wait_until_settled() -> None:
    """For a reader, who may have just been told of an end and expects to find its result."""
    settled = [event for _, event in _unsettled.copy().values()]
    housekeeping.wait_for(None, lambda: all(map(asyncio.Event.is_set, settled)), operator.not_)
