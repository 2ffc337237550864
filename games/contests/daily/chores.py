from games.contests.daily.models import Attempt
from games.contests.daily.settling import publish_seeds, settle_due_attempts
from games.runtime.live.housekeeping import every, only_if

CHORES = {
    "daily": [
        only_if(Attempt.objects.filter(is_open=True), settle_due_attempts),
        every(10, publish_seeds),
    ]
}
