from functools import partial

from games.contests.races.heartbeats import Heartbeats
from games.contests.races.models import PLAY_KIND
from games.core.plays import progress
from games.core.plays.connected import connected_plays
from games.runtime.live.sockets import sockets

_heartbeats = Heartbeats(partial(connected_plays.take_report, PLAY_KIND))
sockets.when_drained["heartbeats"] = _heartbeats.beat_at_shutdown

CHORES = {progress.THREAD: [_heartbeats]}
