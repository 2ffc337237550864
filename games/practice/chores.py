from functools import partial

from games.plays import progress
from games.plays.connected import connected_plays
from games.practice.clock import stop_clocks
from games.practice.contest import Practice

CHORES = {
    progress.THREAD: [partial(stop_clocks, partial(connected_plays.take_report, Practice.kind))]
}
