from games.core.deals.refilling import top_up_pool
from games.runtime.live.housekeeping import every

CHORES = {"pool": [every(5, top_up_pool)]}
