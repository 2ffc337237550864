from datetime import UTC, datetime
from typing import Any

from django.db import migrations


def enqueue(apps: Any, schema_editor: object) -> None:
    """Reviews are made by jobs, so those that were already waiting need one each."""
    jobs = apps.get_model("django_tasks_database", "DBTaskResult").objects
    waiting = apps.get_model("replays", "Review").objects.filter(finding__isnull=True)
    for review_id in waiting.order_by("asked_at").values_list("pk", flat=True):
        jobs.create(
            task_path="games.replays.jobs.make_review",
            args_kwargs={"args": [review_id], "kwargs": {}},
            queue_name="reviews",
            backend_name="default",
            run_after=datetime.now(UTC),
        )


class Migration(migrations.Migration):
    dependencies = [
        ("replays", "0001_initial"),
        ("django_tasks_database", "0021_conditional_partial_index_ordering"),
    ]

    operations = [migrations.RunPython(enqueue, migrations.RunPython.noop)]
