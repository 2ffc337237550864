from games.live.housekeeping import every
from games.tournaments.beginning import begin_waiting_plays
from games.tournaments.changes import CLOCK_THREAD, SOCKETS_THREAD
from games.tournaments.feeds import refresh_feeds
from games.tournaments.recurring import continue_series, plan_the_sites_own
from games.tournaments.timekeeper import timekeeper

CHORES = {
    CLOCK_THREAD: [timekeeper, every(10, continue_series), every(10, plan_the_sites_own)],
    SOCKETS_THREAD: [begin_waiting_plays, refresh_feeds],
}
