from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0002_index_changes"),
    ]

    operations = [
        migrations.AddField(
            model_name="ratingchange",
            name="share",
            field=models.FloatField(db_default=1, default=1),
        ),
    ]
