import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("plays", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="StandIn",
            fields=[
                (
                    "play",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="stand_in",
                        serialize=False,
                        to="plays.play",
                    ),
                ),
                ("strength", models.CharField(blank=True, max_length=8)),
                ("script", models.JSONField(blank=True, null=True)),
                ("is_done", models.BooleanField(default=False)),
                ("driver", models.CharField(blank=True, max_length=16)),
                ("driven_until", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "runner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="ghosts",
                        to="plays.play",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_done", False)),
                        fields=["driver"],
                        name="stand_in_due",
                    )
                ],
            },
        ),
    ]
