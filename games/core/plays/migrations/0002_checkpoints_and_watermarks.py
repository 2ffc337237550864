from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ServerProcess",
            fields=[
                ("id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("watermark", models.DateTimeField()),
                ("beat_at", models.DateTimeField()),
            ],
        ),
        migrations.RemoveIndex(
            model_name="play",
            name="play_listed",
        ),
        migrations.AddField(
            model_name="deal",
            name="is_fair",
            field=models.BooleanField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="play",
            name="checkpoint",
            field=models.TextField(blank=True, null=True),
        ),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", True), ("listed_at__isnull", False)),
                fields=["listed_at"],
                name="play_listed_live",
            ),
        ),
    ]
