from games.live.housekeeping import every
from games.plays import progress
from games.plays.resync import RESYNC_SECONDS, Resync
from games.plays.watermarks import watermarks

CHORES = {
    "watermark": [watermarks.beat],
    progress.THREAD: [progress.tell_contests],
    "upkeep": [every(RESYNC_SECONDS, Resync())],
}
