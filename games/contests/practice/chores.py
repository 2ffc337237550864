from functools import partial

from games.contests.practice.clock import stop_clocks
from games.contests.practice.contest import Practice
from games.core.plays import progress
from games.core.plays.connected import connected_plays

CHORES = {
    progress.THREAD: [partial(stop_clocks, partial(connected_plays.take_report, Practice.kind))]
}
