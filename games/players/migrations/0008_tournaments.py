from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0007_search_index"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="streams",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
