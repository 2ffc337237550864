from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("replays", "0002_jobs_for_waiting_reviews"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="review",
            name="review_due",
        ),
        migrations.RemoveField(
            model_name="review",
            name="claimed_until",
        ),
    ]
