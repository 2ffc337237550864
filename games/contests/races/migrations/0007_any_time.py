from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0010_graded_sprints"),
        ("races", "0006_graded_sprints"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="race",
            name="closes_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="offered_at_rating",
            field=models.IntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="offered_in",
            field=models.CharField(blank=True, max_length=64, null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="open_for",
            field=models.PositiveIntegerField(default=259200, help_text="In seconds."),
        ),
        migrations.AddField(
            model_name="race",
            name="start",
            field=models.CharField(default="together", max_length=8),
        ),
        migrations.AddField(
            model_name="seat",
            name="has_unseen_result",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="own_start",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="was_reminded",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                condition=models.Q(("offered_in__isnull", False)),
                fields=["offered_in", "offered_at_rating", "created_at"],
                name="race_offered",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("has_unseen_result", True)),
                fields=["player"],
                name="seat_unseen",
            ),
        ),
    ]
