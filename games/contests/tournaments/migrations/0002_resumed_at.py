from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="resumed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]
