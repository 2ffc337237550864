from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0002_seat_checks"),
    ]

    operations = [
        migrations.AddField(
            model_name="race",
            name="bots_hurry",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="race",
            name="idle_limit",
            field=models.PositiveSmallIntegerField(blank=True, help_text="In seconds.", null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="length",
            field=models.CharField(db_default="full", default="full", max_length=8),
        ),
        migrations.AddField(
            model_name="race",
            name="resumed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="safe_undo",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
