from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0005_graded_sprints"),
    ]

    operations = [
        migrations.AddField(
            model_name="entrant",
            name="out_in",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="final_decides",
            field=models.BooleanField(default=False),
        ),
    ]
