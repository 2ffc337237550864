from games.contests.shared import clock
from games.contests.tournaments.recurring import continue_series, plan_the_sites_own
from games.contests.tournaments.waiting_plays import begin_waiting_plays
from games.runtime.live.housekeeping import every

CHORES = {
    clock.THREAD: [begin_waiting_plays],
    "upkeep": [every(10, continue_series), every(10, plan_the_sites_own)],
}
