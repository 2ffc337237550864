from django_tasks_db.models import DBTaskResult

from games.jobs.runner import runner
from games.live.housekeeping import only_if

CHORES = {"jobs": [only_if(DBTaskResult.objects.order_by(), runner.look_for_work)]}
