from games.live.housekeeping import every
from games.plays.resync import RESYNC_SECONDS, Resync

CHORES = {"upkeep": [every(RESYNC_SECONDS, Resync())]}
