from typing import Any

import django.db.models.functions.datetime
from django.conf import settings
from django.db import migrations, models
from django.utils import timezone


def look_at_open_ones(apps: Any, schema_editor: object) -> None:
    rows = apps.get_model("races", "Seat").objects.filter(
        race__state__in=["waiting", "countdown", "running"]
    )
    rows.update(check_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0002_checkpoints_and_watermarks"),
        ("races", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        # The default comes second, so that the rows of finished games are left null.
        migrations.AddField("seat", "check_at", models.DateTimeField(blank=True, null=True)),
        migrations.AlterField(
            model_name="seat",
            name="check_at",
            field=models.DateTimeField(
                blank=True, db_default=django.db.models.functions.datetime.Now(), null=True
            ),
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                condition=models.Q(("listed", True)),
                fields=["state", "created_at"],
                name="race_listed",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("check_at__isnull", False)),
                fields=["check_at"],
                name="seat_due",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("place__isnull", True)), fields=["player"], name="seat_unplaced"
            ),
        ),
        migrations.RunPython(look_at_open_ones, migrations.RunPython.noop),
    ]
