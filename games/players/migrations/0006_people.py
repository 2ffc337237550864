import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0005_fill_username_shapes"),
    ]

    operations = [
        migrations.CreateModel(
            name="ReservedName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="Nobody can take it as a username, or one that looks like it.",
                        max_length=40,
                        unique=True,
                    ),
                ),
                ("shape", models.TextField(db_index=True, editable=False)),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="invitations_from",
            field=models.CharField(
                choices=[("anyone", "Anyone"), ("followed", "Followed"), ("nobody", "Nobody")],
                db_default="anyone",
                default="anyone",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="shows_online",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("lowered", models.TextField(db_index=True)),
                ("shape", models.TextField(db_index=True)),
                ("is_forwarded", models.BooleanField()),
                ("changed_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_names",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
