from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0002_several_queues"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="ticket",
            name="one_sole_ticket",
        ),
        migrations.RemoveField(
            model_name="ticket",
            name="is_shared",
        ),
    ]
