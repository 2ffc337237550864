import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
        ("plays", "0006_people"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Series",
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
                ("name", models.CharField(blank=True, max_length=80)),
                ("description", models.TextField(blank=True)),
                ("game_key", models.CharField(max_length=32)),
                ("round_count", models.PositiveSmallIntegerField()),
                ("pause", models.PositiveSmallIntegerField(help_text="In seconds.")),
                ("finalists", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("listed", models.BooleanField(default=False)),
                ("members_only", models.BooleanField(default=False)),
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
                ("zone", models.CharField(max_length=64)),
                ("first_day", models.DateField()),
                ("time", models.TimeField()),
                ("every_days", models.PositiveSmallIntegerField()),
                ("due_at", models.DateTimeField(db_index=True)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="series",
                        to="clubs.club",
                    ),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Tournament",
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
                ("name", models.CharField(blank=True, max_length=80)),
                ("description", models.TextField(blank=True)),
                ("game_key", models.CharField(max_length=32)),
                ("round_count", models.PositiveSmallIntegerField()),
                ("pause", models.PositiveSmallIntegerField(help_text="In seconds.")),
                ("finalists", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("listed", models.BooleanField(default=False)),
                ("members_only", models.BooleanField(default=False)),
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
                ("occasion", models.CharField(blank=True, max_length=64, null=True, unique=True)),
                ("seed_chosen", models.BooleanField(default=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=16,
                    ),
                ),
                ("round", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("held_at", models.DateTimeField(blank=True, null=True)),
                ("version", models.PositiveIntegerField(default=0)),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "again",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tournaments.tournament",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments",
                        to="clubs.club",
                    ),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments_organised",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments",
                        to="clubs.season",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments",
                        to="tournaments.series",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("chosen_seed", models.CharField(blank=True, max_length=64)),
                ("has_plays", models.BooleanField(default=False)),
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
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "deal",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="round",
                        to="plays.deal",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("entered", "Entered"),
                            ("withdrawn", "Withdrawn"),
                            ("dropped", "Dropped"),
                            ("removed", "Removed"),
                        ],
                        default="entered",
                        max_length=16,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tournament_entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RoundPlay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("points", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="plays",
                        to="tournaments.entrant",
                    ),
                ),
                (
                    "play",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="in_round",
                        to="plays.play",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="plays",
                        to="tournaments.round",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("round"), models.F("entrant"), name="one_play_a_round"
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)),
                fields=["due_at"],
                name="tournament_due",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("listed", True)),
                fields=["state", "starts_at"],
                name="tournament_listed",
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("state", "running")), fields=["id"], name="round_running"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                models.F("tournament"), models.F("number"), name="one_round_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                models.F("tournament"), models.F("player"), name="one_entrant_a_player"
            ),
        ),
    ]
