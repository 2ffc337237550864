from games.contests.daily.settling import publish_seeds
from games.runtime.live.housekeeping import every

CHORES = {"upkeep": [every(10, publish_seeds)]}
