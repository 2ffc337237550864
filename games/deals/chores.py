from games.deals.refilling import top_up_pool
from games.live.housekeeping import every

CHORES = {"pool": [every(5, top_up_pool)]}
