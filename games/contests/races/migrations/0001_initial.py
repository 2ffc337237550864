import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("plays", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Race",
            fields=[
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
                ("seed_chosen", models.BooleanField(default=False)),
                ("difficulty", models.CharField(default="fair", max_length=8)),
                ("size", models.PositiveSmallIntegerField()),
                ("time_limit", models.PositiveSmallIntegerField(help_text="In seconds.")),
                ("undo_allowed", models.BooleanField(default=True)),
                ("veiled", models.BooleanField(default=False)),
                ("listed", models.BooleanField(default=False)),
                ("matched", models.BooleanField(default=False)),
                ("rated", models.BooleanField(default=False)),
                (
                    "unrated_because",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("no_move", "Someone never moved"),
                            ("outage", "The site was out of reach for part of it"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("countdown", "Countdown"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=16,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("due_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                (
                    "series",
                    models.CharField(db_index=True, default=games.ids.new_id, max_length=16),
                ),
                ("round", models.PositiveIntegerField(default=1)),
                (
                    "deal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="race",
                        to="plays.deal",
                    ),
                ),
                (
                    "rematch",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="previous",
                        to="races.race",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("ready", models.BooleanField(default=False)),
                ("is_kept", models.BooleanField(default=True)),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("seen_at", models.DateTimeField(blank=True, null=True)),
                ("away_since", models.DateTimeField(blank=True, null=True)),
                (
                    "play",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seat",
                        to="plays.play",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="races.race",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(fields=["state", "listed", "created_at"], name="race_state"),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(("size__range", (2, 8))), name="race_size_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(("time_limit__range", (5, 3600))),
                name="race_time_limit_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("starts_at__isnull", False),
                    ("state__in", ["waiting", "cancelled"]),
                    _connector="OR",
                ),
                name="begun_race_has_a_start",
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("rated", False),
                    models.Q(("seed_chosen", False), ("size", 2), ("veiled", True)),
                    _connector="OR",
                ),
                name="rated_race_is_secret_and_veiled",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                models.F("race"), models.F("player"), name="one_seat_a_player"
            ),
        ),
    ]
