from typing import Any

from django.db import migrations
from django.db.models import Count, F


def drop_former_members(apps: Any, schema_editor: object) -> None:
    """A closed season is now read whole, so it keeps only the rows that it has been showing."""
    Season, Membership = (apps.get_model("clubs", name) for name in ("Season", "Membership"))
    Entry, Band = (apps.get_model("leaderboards", name) for name in ("Entry", "Band"))
    for season in Season.objects.filter(club__seasons__number=F("number") + 1):
        board = f"league-{season.club_id}-{season.number}"
        members = Membership.objects.filter(
            club=season.club_id, role__in=["organiser", "member"], player__is_active=True
        )
        entries = Entry.objects.filter(leaderboard=board)
        entries.exclude(player__in=members.values("player")).delete()
        Band.objects.filter(leaderboard=board).delete()
        Band.objects.bulk_create(
            Band(leaderboard_id=board, number=number, count=count)
            for number, count in entries.values_list("band").annotate(Count("pk"))
        )


class Migration(migrations.Migration):
    dependencies = [("clubs", "0001_initial"), ("leaderboards", "0001_initial")]

    operations = [migrations.RunPython(drop_former_members, migrations.RunPython.noop)]
