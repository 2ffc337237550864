from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("harpsite", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="WriteProbe",
            fields=[
                ("id", models.PositiveSmallIntegerField(primary_key=True, serialize=False)),
                ("written_at", models.DateTimeField()),
            ],
        ),
    ]
