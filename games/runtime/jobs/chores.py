from django_tasks_db.models import DBTaskResult

from games.runtime.jobs.runner import runner
from games.runtime.live.housekeeping import only_if

CHORES = {"jobs": [only_if(DBTaskResult.objects.order_by(), runner.look_for_work)]}
