from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0002_checkpoints_and_watermarks"),
    ]

    operations = [
        migrations.AddField(
            model_name="play",
            name="nickname",
            field=models.CharField(blank=True, max_length=64, null=True),
        ),
        migrations.AddField(
            model_name="play",
            name="paused_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]
