from games.daily.models import Attempt
from games.daily.settling import publish_seeds, settle_open_attempts
from games.live.housekeeping import every, only_if

CHORES = {
    "upkeep": [
        only_if(Attempt.objects.filter(is_open=True), settle_open_attempts),
        every(10, publish_seeds),
    ]
}
