import django.utils.timezone
from django.db import migrations, models

import games.sitepages.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "language",
                    models.CharField(
                        blank=True,
                        choices=games.sitepages.models._languages,
                        help_text="If empty, it is for readers whose language has none of its own.",
                        max_length=16,
                    ),
                ),
                ("text", models.CharField(help_text="Addresses become links.", max_length=300)),
                ("starts_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "ends_at",
                    models.DateTimeField(blank=True, help_text="If empty, it stays.", null=True),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="SitePage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "language",
                    models.CharField(
                        blank=True,
                        choices=games.sitepages.models._languages,
                        help_text="If empty, it is for readers whose language has none of its own.",
                        max_length=16,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("about", "About"), ("privacy", "Privacy"), ("terms", "Terms")],
                        max_length=8,
                    ),
                ),
                (
                    "text",
                    models.TextField(
                        help_text="Plain text, which replaces the default page. Addresses become links."
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("kind"),
                        models.F("language"),
                        name="one_page_a_language",
                        violation_error_message="That page exists in that language. Change it instead.",
                    )
                ],
            },
        ),
    ]
