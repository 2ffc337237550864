from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0004_people"),
    ]

    operations = [
        migrations.AlterField(
            model_name="race",
            name="unrated_because",
            field=models.CharField(
                blank=True,
                choices=[
                    ("no_move", "Someone never arrived"),
                    ("outage", "The site was out of reach for part of it"),
                ],
                max_length=16,
            ),
        ),
        # The column's own default does no harm, and dropping it would copy the table on SQLite.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="seat",
                    name="check_at",
                    field=models.DateTimeField(blank=True, null=True),
                ),
            ]
        ),
    ]
