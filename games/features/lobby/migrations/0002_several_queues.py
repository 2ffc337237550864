import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    """The table is made anew. A ticket lasts five seconds, and its socket makes another."""

    dependencies = [("lobby", "0001_initial")]

    operations = [
        migrations.DeleteModel(name="Ticket"),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tickets",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("is_shared", models.BooleanField(db_default=False, default=False)),
                ("rating", models.IntegerField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("player"), models.F("game"), name="one_ticket_a_queue"
                    ),
                    models.UniqueConstraint(
                        models.F("player"),
                        condition=models.Q(is_shared=False),
                        name="one_sole_ticket",
                    ),
                ]
            },
        ),
    ]
