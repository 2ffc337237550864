"""The django-tasks back end that the site uses."""

from typing import Any

from django.db import transaction
from django_tasks_db.backend import DatabaseBackend


class Backend(DatabaseBackend):
    """Wakes this process's runner, which would otherwise find a new job up to a second later."""

    def enqueue(self, task: Any, args: Any, kwargs: Any) -> Any:
        from games.runtime.jobs.runner import (
            runner,  # It imports models, which may not be loaded yet.
        )

        result: Any = super().enqueue(task, args, kwargs)
        if task.run_after is None:
            transaction.on_commit(lambda: runner.wake(task.queue_name))
        return result
