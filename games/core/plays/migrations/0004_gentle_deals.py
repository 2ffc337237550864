from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("plays", "0003_pauses_and_earlier_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="drawn_as",
            field=models.CharField(blank=True, db_default="", default="", max_length=16),
        ),
        migrations.AddField(
            model_name="deal",
            name="drawn_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="deal",
            name="is_gentle",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="pooleddeal",
            name="is_gentle",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                condition=models.Q(("drawn_at__isnull", False)),
                fields=["drawn_at"],
                name="deal_drawn",
            ),
        ),
    ]
