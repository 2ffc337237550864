import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0005_drop_posted_seq"),
    ]

    operations = [
        # What is stored already keeps its terms.
        migrations.AddField(
            model_name="daily",
            name="first_sight_first",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="daily",
            name="first_sight_first",
            field=models.BooleanField(default=True),
        ),
        migrations.CreateModel(
            name="PlayedLine",
            fields=[
                ("play_id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("home", models.PositiveSmallIntegerField()),
                ("made_at", models.DateTimeField()),
                ("pairs", models.JSONField()),
                (
                    "daily",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lines",
                        to="daily.daily",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["daily", "-home", "-made_at"], name="played_line_order")
                ],
            },
        ),
    ]
