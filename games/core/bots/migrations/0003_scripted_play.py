import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("standins", "0002_names_into_parts")]

    # Only the model's name changes. The table stays as it is.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterModelTable("standin", "standins_standin"),
                migrations.RenameModel("StandIn", "ScriptedPlay"),
                migrations.AlterField(
                    "scriptedplay",
                    "play",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="scripted",
                        serialize=False,
                        to="plays.play",
                    ),
                ),
            ]
        )
    ]
