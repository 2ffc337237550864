from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0002_attempt_due_at"),
    ]

    operations = [
        migrations.AddField(
            model_name="daily",
            name="difficulty",
            field=models.CharField(blank=True, db_default="", default="", max_length=8),
        ),
    ]
