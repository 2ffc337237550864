from games.core.plays import progress
from games.core.plays.packing import pack_if_due
from games.core.plays.resync import RESYNC_SECONDS, Resync
from games.core.plays.watermarks import watermarks
from games.runtime.live.housekeeping import every

CHORES = {
    "leases": [watermarks.beat],
    progress.THREAD: [progress.tell_contests],
    "upkeep": [every(RESYNC_SECONDS, Resync()), every(10, pack_if_due)],
}
