"""Move provisional ratings below the settled ones on each game's table."""

from typing import Any

from django.db import migrations
from django.db.models import Count, F

PENALTY = 100_000


def move_down(apps: Any, schema_editor: Any) -> None:
    Leaderboard, Band, Entry = (
        apps.get_model("leaderboards", name) for name in ("Leaderboard", "Band", "Entry")
    )
    for board in Leaderboard.objects.filter(pk__startswith="ratings-").select_for_update():
        entries = Entry.objects.filter(leaderboard=board)
        provisional = entries.filter(figures__provisional=True, key__lt=PENALTY // 2)
        provisional.update(key=F("key") + PENALTY, band=F("band") + PENALTY // 5)
        Band.objects.filter(leaderboard=board).delete()
        Band.objects.bulk_create(
            Band(leaderboard=board, number=number, count=count)
            for number, count in entries.values_list("band").annotate(Count("pk"))
        )


class Migration(migrations.Migration):
    dependencies = [("ratings", "0003_change_share"), ("leaderboards", "0001_initial")]

    operations = [migrations.RunPython(move_down, migrations.RunPython.noop)]
