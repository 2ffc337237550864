from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("invitations", "0001_initial"),
    ]

    operations = [
        # What is stored already keeps its terms.
        migrations.AddField(
            model_name="invitation",
            name="allowance",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="allowance",
            field=models.BooleanField(default=True),
        ),
    ]
