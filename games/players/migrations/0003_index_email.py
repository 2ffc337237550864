from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0002_name_parts"),
    ]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="email",
            field=models.EmailField(blank=True, db_index=True, max_length=254),
        ),
    ]
