from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0005_sprints"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="play",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", True)),
                fields=["player"],
                name="play_unfinished",
            ),
        ),
    ]
