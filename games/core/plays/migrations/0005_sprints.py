from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0004_gentle_deals"),
    ]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="opening",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="deal",
            name="start",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="play",
            name="peeked",
            field=models.BooleanField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="play",
            name="safe_undo",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="pooleddeal",
            name="opening",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="pooleddeal",
            name="start",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AlterField(
            model_name="play",
            name="end_reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("won", "Won"),
                    ("lost", "Lost"),
                    ("resigned", "Stopped"),
                    ("time_up", "Time Up"),
                    ("overtaken", "Every rival won"),
                    ("abandoned", "Left"),
                    ("cancelled", "Cancelled"),
                    ("move_limit", "Move Limit"),
                    ("idle", "Stopped for not moving"),
                ],
                max_length=16,
            ),
        ),
    ]
