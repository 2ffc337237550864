"""Putting players on a leaderboard and taking them off."""

from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F

from games.leaderboards.models import Band, Entry, Leaderboard


class Mark(NamedTuple):
    """A result, as an `Entry` holds it."""

    band: int
    key: int
    figures: dict[str, Any]


@transaction.atomic
def post(leaderboard_id: str, player_id: str, mark: Mark | None) -> None:
    """Make `mark` the player's entry. With None, they have none."""
    entries = Entry.objects.filter(leaderboard=leaderboard_id, player=player_id)
    if mark is None and not entries.exists():
        return
    leaderboard, _ = Leaderboard.objects.select_for_update().get_or_create(pk=leaderboard_id)
    entry = entries.first()
    if entry and mark == (entry.band, entry.key, entry.figures):
        return
    if entry:
        _count(leaderboard, entry.band, -1)
        entry.delete()
    if mark:
        _count(leaderboard, mark.band, 1)
        Entry.objects.create(leaderboard=leaderboard, player_id=player_id, **mark._asdict())
    leaderboard.version += 1
    leaderboard.save(update_fields=["version"])


def _count(leaderboard: Leaderboard, number: int, change: int) -> None:
    band = Band.objects.filter(leaderboard=leaderboard, number=number)
    if not band.update(count=F("count") + change):
        Band.objects.create(leaderboard=leaderboard, number=number, count=change)
    elif change < 0:
        band.filter(count=0).delete()
