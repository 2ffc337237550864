from typing import Any

from django.db import migrations
from django.db.models.functions import Now


def exclude(apps: Any, schema_editor: object) -> None:
    """Whoever was removed or banned from a round or a race that is still running leaves its field."""
    plays = apps.get_model("plays", "Play").objects.filter(started_at__isnull=False)
    in_rounds = plays.filter(in_round__round__state="running")
    in_rounds.filter(in_round__entrant__state="removed").update(excluded_at=Now())
    for running in (in_rounds, plays.filter(seat__race__state="running")):
        running.filter(player__is_active=False).update(excluded_at=Now())


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0002_resumed_at"),
        ("plays", "0007_excluded_at"),
        ("races", "0005_never_arrived"),
    ]

    operations = [migrations.RunPython(exclude, migrations.RunPython.noop)]
