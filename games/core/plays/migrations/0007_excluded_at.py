from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0006_people"),
    ]

    operations = [
        migrations.AddField(
            model_name="play",
            name="excluded_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]
