from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0003_gentle_deals"),
    ]

    operations = [
        migrations.AddField(
            model_name="daily",
            name="par_home",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="daily",
            name="par_time_ms",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
    ]
