from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("standins", "0004_index_leases"),
    ]

    operations = [
        migrations.AddField(
            model_name="scriptedplay",
            name="hurries",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
