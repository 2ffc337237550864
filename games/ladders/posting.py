"""Putting players on a ladder and taking them off."""

from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F

from games.ladders.models import Band, Entry, Ladder


class Mark(NamedTuple):
    """A result, as an `Entry` holds it."""

    band: int
    key: int
    figures: dict[str, Any]


@transaction.atomic
def post(ladder_id: str, player_id: str, mark: Mark | None) -> None:
    """Make `mark` the player's entry. With None, they have none."""
    entries = Entry.objects.filter(ladder=ladder_id, player=player_id)
    if mark is None and not entries.exists():
        return
    ladder, _ = Ladder.objects.select_for_update().get_or_create(pk=ladder_id)
    entry = entries.first()
    if entry and mark == (entry.band, entry.key, entry.figures):
        return
    if entry:
        _count(ladder, entry.band, -1)
        entry.delete()
    if mark:
        _count(ladder, mark.band, 1)
        Entry.objects.create(ladder=ladder, player_id=player_id, **mark._asdict())
    ladder.version += 1
    ladder.save(update_fields=["version"])


def _count(ladder: Ladder, number: int, change: int) -> None:
    band = Band.objects.filter(ladder=ladder, number=number)
    if not band.update(count=F("count") + change):
        Band.objects.create(ladder=ladder, number=number, count=change)
    elif change < 0:
        band.filter(count=0).delete()
