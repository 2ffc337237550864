from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0005_never_arrived"),
    ]

    operations = [
        # What is stored already keeps its terms.
        migrations.AddField(
            model_name="race",
            name="allowance",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="race",
            name="allowance",
            field=models.BooleanField(default=True),
        ),
    ]
