import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="PooledDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("seed", models.CharField(max_length=64, unique=True)),
                ("grade", models.CharField(max_length=8)),
                ("is_fair", models.BooleanField()),
                ("winning_line", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("seed", models.CharField(max_length=64)),
                ("rules_version", models.PositiveSmallIntegerField(default=1)),
                ("is_secret", models.BooleanField(default=False)),
                ("grade", models.CharField(blank=True, max_length=8)),
                ("winning_line", models.TextField(blank=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_secret", True)), fields=["id"], name="deal_secret"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Play",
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
                ("kind", models.CharField(max_length=16)),
                ("room", models.CharField(db_index=True, max_length=16)),
                ("veiled_among", models.PositiveSmallIntegerField(default=0)),
                ("undo_allowed", models.BooleanField(default=True)),
                ("assisted", models.BooleanField(default=False)),
                ("listed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "flagged",
                    models.BooleanField(default=False, help_text="Played too fast for a person."),
                ),
                (
                    "voided",
                    models.BooleanField(default=False, help_text="Its result counts for nothing."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "end_reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("won", "Won"),
                            ("lost", "Lost"),
                            ("resigned", "Stopped"),
                            ("time_up", "Time Up"),
                            ("overtaken", "Every rival won"),
                            ("abandoned", "Left"),
                            ("cancelled", "Cancelled"),
                            ("move_limit", "Move Limit"),
                        ],
                        max_length=16,
                    ),
                ),
                ("seq", models.PositiveIntegerField(default=0)),
                ("time_ms", models.PositiveBigIntegerField(default=0)),
                ("home", models.PositiveSmallIntegerField(default=0)),
                ("down", models.PositiveSmallIntegerField()),
                ("best_home", models.PositiveSmallIntegerField(default=0)),
                ("best_down", models.PositiveSmallIntegerField()),
                ("best_time_ms", models.PositiveBigIntegerField(default=0)),
                (
                    "deal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="plays",
                        to="plays.deal",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="plays",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LoggedMove",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "play", "seq", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("text", models.CharField(max_length=12)),
                ("time_ms", models.PositiveBigIntegerField()),
                (
                    "play",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="plays.play",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(fields=["player", "-created_at"], name="play_history"),
        ),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(
                condition=models.Q(("listed_at__isnull", False)),
                fields=["listed_at"],
                name="play_listed",
            ),
        ),
        migrations.AddConstraint(
            model_name="play",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("end_reason", ""), ("ended_at__isnull", True)),
                    models.Q(
                        ("ended_at__isnull", False), models.Q(("end_reason", ""), _negated=True)
                    ),
                    _connector="OR",
                ),
                name="play_ends_for_a_reason",
            ),
        ),
        migrations.AddConstraint(
            model_name="play",
            constraint=models.CheckConstraint(
                condition=models.Q(("started_at__isnull", False), ("seq", 0), _connector="OR"),
                name="no_move_before_the_start",
            ),
        ),
    ]
