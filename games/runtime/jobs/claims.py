"""Claiming a stored job, running it, and deleting it or leaving it to be retried.

The worker that comes with django-tasks-db neither retries a job nor recovers one whose process was
killed. So a claim here is a lease: it moves the job's `run_after` a few seconds ahead, and the
runner keeps moving it. If the process dies, the job falls due again by itself.
"""

import logging
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django_tasks.base import Task, TaskResultStatus
from django_tasks_db.models import DBTaskResult

from games.ids import PROCESS_ID
from games.runtime.live import housekeeping, metrics
from games.runtime.live.workers import Unwanted

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=6)
LONGEST_RETRY_SECONDS = 600

Job = Any
"""A row of `DBTaskResult`."""

running: set[Any] = set()
"""The ids of the jobs that this process is running now."""


def is_enqueued(task: Task[..., None], *arguments: object) -> bool:
    """Whether that job is waiting or running."""
    same = in_queue(task.queue_name).filter(task_path=task.module_path)
    return same.filter(args_kwargs__args=list(arguments)).exists()


def enqueue_once(task: Task[..., None], *arguments: object) -> None:
    if not is_enqueued(task, *arguments):
        task.enqueue(*arguments)


def enqueue_claimed(task: Task[..., None], *arguments: object) -> Job:
    """Enqueue a job that the caller will `run` after its commit. If it does not, a runner will."""
    result: Any = task.using(run_after=timezone.now() + LEASE).enqueue(*arguments)
    return result.db_result


def run_after_commit(task: Task[..., None], *arguments: object) -> None:
    """Enqueue a job, and run it on this thread as soon as the transaction commits."""
    job = enqueue_claimed(task, *arguments)
    transaction.on_commit(lambda: run(job))


def in_queue(queue: str) -> QuerySet[Any]:
    """The jobs that are waiting or running. Only the library's own worker leaves any other."""
    return DBTaskResult.objects.filter(queue_name=queue, status=TaskResultStatus.READY)


def failing() -> QuerySet[Any]:
    """The jobs whose last try failed. Each one's `traceback` is that error, on one line."""
    return DBTaskResult.objects.exclude(traceback="").order_by("enqueued_at")


def due_queues() -> set[str]:
    due = DBTaskResult.objects.ready().order_by()
    return set(due.values_list("queue_name", flat=True).distinct())


def run_next(queue: str) -> bool:
    """Run the first job that is due in `queue`. Return whether there was one."""
    job = DBTaskResult.objects.ready().filter(queue_name=queue).first()
    if job is None:
        return False
    unclaimed = DBTaskResult.objects.filter(pk=job.pk, run_after=job.run_after)
    # Only the latest few attempts are kept, which is enough to work out the next delay.
    job.worker_ids = [*job.worker_ids[-10:], PROCESS_ID]
    if unclaimed.update(run_after=timezone.now() + LEASE, worker_ids=job.worker_ids):
        run(job)
    return True


def run(job: Job) -> None:
    """Run a claimed job. A failure is logged and not raised, as the job will be tried again."""
    running.add(job.pk)
    try:
        job.task.call(*job.args_kwargs["args"], **job.args_kwargs["kwargs"])
        _delete(job)
    except Unwanted:
        _delete(job)
    except (OperationalError, InterfaceError) as error:
        logger.warning("A job could not use the database, and will be tried again: %s", error)
        metrics.JOB_FAILURES.inc()
        connection.close()
    except Exception as error:
        # Shutting down ends the worker processes under their jobs, which is no fault.
        if not housekeeping.stopping.is_set():
            is_foreseen = isinstance(error, OSError)  # Another server is down, or refused.
            message = "The job %s failed, and will be tried again: %r"
            logger.error(message, job.task_path, error, exc_info=not is_foreseen)
            metrics.JOB_FAILURES.inc()
            delay = min(2 ** len(job.worker_ids), LONGEST_RETRY_SECONDS)
            running.discard(job.pk)
            row = DBTaskResult.objects.filter(pk=job.pk)
            row.update(run_after=timezone.now() + timedelta(seconds=delay), traceback=repr(error))
    finally:
        running.discard(job.pk)


def _delete(job: Job) -> None:
    # Plain SQL, as the ORM would add a transaction and most of a small job's cost.
    key = DBTaskResult._meta.pk.get_db_prep_value(job.pk, connection)
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {DBTaskResult._meta.db_table} WHERE id = %s", [key])


def renew(job_ids: Iterable[Any]) -> None:
    DBTaskResult.objects.filter(pk__in=job_ids).update(run_after=timezone.now() + LEASE)
