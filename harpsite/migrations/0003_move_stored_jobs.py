from typing import Any

from django.db import migrations
from django.db.models import Value
from django.db.models.functions import Replace

GONE = [
    # The clock posts any attempt that is open, and a tournament's next round posts its standings.
    "games.daily.jobs.post_attempts",
    "games.tournaments.jobs.post_player_again",
    # Unsent mail holds links that reset passwords, some for addresses that were never confirmed.
    "games.accounts.jobs.send_mail",
]
MOVED = {
    "games.tournaments.jobs.announce_endings": "games.contests.shared.jobs.announce_endings",
    "games.tournaments.": "games.contests.tournaments.",
    "games.daily.": "games.contests.daily.",
    "games.accounts.": "games.features.accounts.",
    "games.replays.": "games.features.replays.",
    "games.bots.": "games.core.bots.",
    "games.deals.": "games.core.deals.",
    "games.plays.": "games.core.plays.",
}


def move(apps: Any, schema_editor: object) -> None:
    """A stored job names its function by its module's path."""
    jobs = apps.get_model("django_tasks_database", "DBTaskResult").objects
    jobs.filter(task_path__in=GONE).delete()
    for old, new in MOVED.items():
        moved = Replace("task_path", Value(old), Value(new))
        jobs.filter(task_path__startswith=old).update(task_path=moved)


class Migration(migrations.Migration):
    dependencies = [
        ("harpsite", "0002_write_probe"),
        ("replays", "0002_jobs_for_waiting_reviews"),
    ]

    operations = [migrations.RunPython(move)]
