from typing import Any

from django.db import migrations


def forget(apps: Any, schema_editor: object) -> None:
    """The admin's log still names accounts that were deleted, and the reports about them."""
    log = apps.get_model("admin", "LogEntry").objects
    standing = {
        "player": apps.get_model("players", "Player").objects.exclude(role="deleted"),
        "report": apps.get_model("moderation", "Report").objects,
        "decision": apps.get_model("moderation", "Decision").objects,
    }
    for model, rows in standing.items():
        for entry in list(log.filter(content_type__model=model)):
            if not rows.filter(pk=entry.object_id).exists():
                entry.delete()


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0002_tournaments"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(forget, migrations.RunPython.noop)]
