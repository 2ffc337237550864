from typing import Any

from django.db import migrations, models


def drop_ungraded_sprints(apps: Any, schema_editor: object) -> None:
    """Nobody has seen those in the pool, and no race would draw one."""
    apps.get_model("plays", "PooledDeal").objects.exclude(opening="").delete()


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0009_result_seen"),
    ]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="allowance",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="deal",
            name="par_moves",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="deal",
            name="par_ms",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="play",
            name="judged_progress",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="play",
            name="moves_left",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="play",
            name="prospect",
            field=models.CharField(blank=True, max_length=12, null=True),
        ),
        migrations.AddField(
            model_name="play",
            name="repeats",
            field=models.BooleanField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="pooleddeal",
            name="allowance",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="pooleddeal",
            name="par_moves",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="pooleddeal",
            name="par_ms",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.RunPython(drop_ungraded_sprints, migrations.RunPython.noop),
    ]
