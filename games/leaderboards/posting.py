"""Putting players on a leaderboard and taking them off."""

from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F

from games.leaderboards.models import Band, Entry, Leaderboard


class Result(NamedTuple):
    """A player's result, in the form that an `Entry` stores."""

    band: int
    key: int
    figures: dict[str, Any]


@transaction.atomic
def post(leaderboard_id: str, player_id: str, result: Result | None) -> None:
    """Make `result` the player's entry. None takes them off the leaderboard."""
    entries = Entry.objects.filter(leaderboard=leaderboard_id, player=player_id)
    if result is None and not entries.exists():
        return
    leaderboard, _ = Leaderboard.objects.select_for_update().get_or_create(pk=leaderboard_id)
    entry = entries.first()
    if entry and result == (entry.band, entry.key, entry.figures):
        return
    if entry:
        _count(leaderboard, entry.band, -1)
        entry.delete()
    if result:
        _count(leaderboard, result.band, 1)
        Entry.objects.create(leaderboard=leaderboard, player_id=player_id, **result._asdict())
    leaderboard.version += 1
    leaderboard.save(update_fields=["version"])


def _count(leaderboard: Leaderboard, number: int, change: int) -> None:
    band = Band.objects.filter(leaderboard=leaderboard, number=number)
    if not band.update(count=F("count") + change):
        Band.objects.create(leaderboard=leaderboard, number=number, count=change)
    elif change < 0:
        band.filter(count=0).delete()
