from typing import Any

import django.db.models.functions.datetime
from django.conf import settings
from django.db import migrations, models
from django.utils import timezone


def look_at_open_ones(apps: Any, schema_editor: object) -> None:
    rows = apps.get_model("daily", "Attempt").objects.filter(is_open=True)
    rows.update(due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0001_initial"),
        ("plays", "0002_checkpoints_and_watermarks"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        # The default comes second, so that the rows of finished games are left null.
        migrations.AddField("attempt", "due_at", models.DateTimeField(blank=True, null=True)),
        migrations.AlterField(
            model_name="attempt",
            name="due_at",
            field=models.DateTimeField(
                blank=True, db_default=django.db.models.functions.datetime.Now(), null=True
            ),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("is_open", True)), fields=["due_at"], name="attempt_due"
            ),
        ),
        migrations.RunPython(look_at_open_ones, migrations.RunPython.noop),
    ]
