from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0003_sprints"),
    ]

    operations = [
        migrations.AddField(
            model_name="race",
            name="by_invitation",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="phrase",
            field=models.CharField(blank=True, db_default="", default="", max_length=16),
        ),
    ]
