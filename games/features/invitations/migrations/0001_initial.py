import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("races", "0004_people"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("difficulty", models.CharField(default="fair", max_length=8)),
                ("time_limit", models.PositiveSmallIntegerField(help_text="In seconds.")),
                ("undo_allowed", models.BooleanField(default=True)),
                ("veiled", models.BooleanField(default=False)),
                ("length", models.CharField(db_default="full", default="full", max_length=8)),
                ("safe_undo", models.BooleanField(db_default=False, default=False)),
                (
                    "idle_limit",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="In seconds.", null=True
                    ),
                ),
                (
                    "id",
                    models.CharField(
                        default=games.ids.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game_key", models.CharField(max_length=32)),
                ("seed", models.CharField(blank=True, max_length=64)),
                ("rated", models.BooleanField(default=False)),
                ("is_quiet", models.BooleanField(default=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("cancelled", "Cancelled"),
                            ("expired", "Expired"),
                        ],
                        default="open",
                        max_length=16,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "race",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="races.race",
                    ),
                ),
                (
                    "receiver",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations_received",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations_sent",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["sender", "receiver", "created_at"], name="invitation_pair"
                    ),
                    models.Index(
                        condition=models.Q(("state", "open")),
                        fields=["receiver"],
                        name="invitation_open",
                    ),
                    models.Index(
                        condition=models.Q(("state", "open")),
                        fields=["created_at"],
                        name="invitation_due",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("sender"),
                        models.F("receiver"),
                        condition=models.Q(("state", "open")),
                        name="one_open_invitation_a_pair",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("race__isnull", False), ("state", "accepted")),
                            models.Q(
                                models.Q(("state", "accepted"), _negated=True),
                                ("race__isnull", True),
                            ),
                            _connector="OR",
                        ),
                        name="accepted_invitation_has_a_race",
                    ),
                ],
            },
        ),
    ]
