from games.contests.tournaments.beginning import begin_waiting_plays
from games.contests.tournaments.changes import CLOCK_THREAD, SOCKETS_THREAD
from games.contests.tournaments.feeds import refresh_feeds
from games.contests.tournaments.recurring import continue_series, plan_the_sites_own
from games.contests.tournaments.timekeeper import timekeeper
from games.runtime.live.housekeeping import every

CHORES = {
    CLOCK_THREAD: [timekeeper, every(10, continue_series), every(10, plan_the_sites_own)],
    SOCKETS_THREAD: [begin_waiting_plays, refresh_feeds],
}
