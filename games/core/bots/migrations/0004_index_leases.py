from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0002_checkpoints_and_watermarks"),
        ("standins", "0003_scripted_play"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="scriptedplay",
            index=models.Index(
                condition=models.Q(("is_done", False)), fields=["driven_until"], name="script_lease"
            ),
        ),
    ]
