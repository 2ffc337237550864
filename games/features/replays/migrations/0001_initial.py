import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("record", models.JSONField()),
                ("known_win", models.TextField(blank=True)),
                ("asked_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("claimed_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("progress", models.JSONField(blank=True, null=True)),
                ("finding", models.JSONField(blank=True, null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("finding__isnull", True)),
                        fields=["asked_at"],
                        name="review_due",
                    )
                ],
            },
        ),
    ]
