from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0004_revisions"),
    ]

    operations = [
        # What is stored already keeps its terms.
        migrations.AddField(
            model_name="series",
            name="allowance",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="series",
            name="allowance",
            field=models.BooleanField(default=True),
        ),
        # What is stored already keeps its terms.
        migrations.AddField(
            model_name="tournament",
            name="allowance",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="allowance",
            field=models.BooleanField(default=True),
        ),
    ]
