from datetime import UTC, datetime
from typing import Any

from django.db import migrations


def enqueue(apps: Any, schema_editor: object) -> None:
    """A bot that release 0.1.0 seated has no job to write its script."""
    jobs = apps.get_model("django_tasks_database", "DBTaskResult").objects
    bots = apps.get_model("standins", "ScriptedPlay").objects
    for play_id in bots.filter(is_done=False, script__isnull=True).values_list("pk", flat=True):
        jobs.create(
            task_path="games.core.bots.jobs.write_script",
            args_kwargs={"args": [play_id], "kwargs": {}},
            queue_name="bots",
            backend_name="default",
            run_after=datetime.now(UTC),
        )


class Migration(migrations.Migration):
    dependencies = [
        ("standins", "0005_tournaments"),
        ("django_tasks_database", "0021_conditional_partial_index_ordering"),
    ]

    operations = [migrations.RunPython(enqueue, migrations.RunPython.noop)]
