from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0004_people"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="attempt",
            name="posted_seq",
        ),
        # The column's own default does no harm, and dropping it would copy the table on SQLite.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="attempt",
                    name="due_at",
                    field=models.DateTimeField(blank=True, null=True),
                ),
            ]
        ),
    ]
