from functools import partial

from games.contests.races.heartbeats import Heartbeats
from games.contests.races.models import PLAY_KIND
from games.core.plays import progress
from games.core.plays.connected import connected_plays

CHORES = {progress.THREAD: [Heartbeats(partial(connected_plays.take_report, PLAY_KIND))]}
