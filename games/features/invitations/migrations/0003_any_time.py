from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import migrations, models


def expire_a_day_after_sending(apps: Any, schema_editor: object) -> None:
    invitations = apps.get_model("invitations", "Invitation").objects
    invitations.update(expires_at=models.F("created_at") + timedelta(days=1))


class Migration(migrations.Migration):
    dependencies = [
        ("invitations", "0002_graded_sprints"),
        ("races", "0006_graded_sprints"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="invitation",
            name="accepted_invitation_has_a_race",
        ),
        migrations.RemoveIndex(
            model_name="invitation",
            name="invitation_due",
        ),
        migrations.AddField(
            model_name="invitation",
            name="expires_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.RunPython(expire_a_day_after_sending, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="invitation", name="expires_at", field=models.DateTimeField()
        ),
        migrations.AddField(
            model_name="invitation",
            name="open_for",
            field=models.PositiveIntegerField(default=259200, help_text="In seconds."),
        ),
        migrations.AddField(
            model_name="invitation",
            name="start",
            field=models.CharField(default="together", max_length=8),
        ),
        migrations.AddIndex(
            model_name="invitation",
            index=models.Index(
                condition=models.Q(("state", "open")),
                fields=["expires_at"],
                name="invitation_expiry",
            ),
        ),
        migrations.AddConstraint(
            model_name="invitation",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("state", "accepted"), _negated=True),
                    ("race__isnull", False),
                    _connector="OR",
                ),
                name="accepted_invitation_has_a_race",
            ),
        ),
    ]
