from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="player",
            name="only_accounts_have_usernames",
        ),
        migrations.AddField(
            model_name="player",
            name="bot_number",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="player",
            name="bot_strength",
            field=models.CharField(blank=True, db_default="", default="", max_length=8),
        ),
        migrations.AddField(
            model_name="player",
            name="ghost_of",
            field=models.CharField(blank=True, db_default="", default="", max_length=64),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("role__in", ("member", "program")), ("username__isnull", False)),
                    models.Q(
                        models.Q(("role__in", ("member", "program")), _negated=True),
                        ("username__isnull", True),
                    ),
                    _connector="OR",
                ),
                name="only_accounts_have_usernames",
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.CheckConstraint(
                condition=models.Q(("nickname", ""), ("role", "guest"), _negated=True),
                name="guests_have_nicknames",
            ),
        ),
    ]
