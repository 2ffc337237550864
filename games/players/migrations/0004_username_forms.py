from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("players", "0003_index_email"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="username_folded",
            field=models.TextField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="username_shape",
            field=models.TextField(blank=True, editable=False, null=True),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("username_shape__isnull", False)),
                fields=["username_shape"],
                name="username_shape",
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                condition=models.Q(("username_folded__isnull", False)),
                fields=("username_folded",),
                name="username_unique_when_folded",
            ),
        ),
    ]
