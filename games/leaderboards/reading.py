"""Pages and places. Each takes a fixed number of queries, none of which scans the leaderboard."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.leaderboards.models import Band, Entry
from games.players.models import Player

PAGE_SIZE = 50


class Row(NamedTuple):
    place: int
    player: Player
    figures: dict[str, Any]


class Page(NamedTuple):
    number: int
    last: int
    total: int
    rows: list[Row]
    own: Row | None


class Ranking:
    def __init__(self, leaderboard_id: str) -> None:
        self._entries = Entry.objects.filter(leaderboard=leaderboard_id)
        bands = Band.objects.filter(leaderboard=leaderboard_id).order_by("number")
        self.bands: list[tuple[int, int]] = list(bands.values_list("number", "count"))
        self.total = sum(count for _, count in self.bands)

    def place(self, band: int, key: int) -> int:
        """The place that such an entry has, or would have."""
        ahead = sum(count for number, count in self.bands if number < band)
        return 1 + ahead + self._entries.filter(band=band, key__lt=key).count()

    def page(self, number: int, reader: Player | None, size: int = PAGE_SIZE) -> Page:
        """A page past the end is empty."""
        last, start = max(1, ceil(self.total / size)), (number - 1) * size
        return Page(number, last, self.total, self._rows(start, size), self._own(reader))

    def every_row(self) -> Iterator[Row]:
        return _placed(self._in_order().select_related("player").iterator(), start=0, place=1)

    def _own(self, reader: Player | None) -> Row | None:
        if reader and (entry := self._entries.filter(player=reader).first()):
            return Row(self.place(entry.band, entry.key), reader, entry.figures)
        return None

    def _rows(self, start: int, size: int) -> list[Row]:
        skip = start
        for band, count in self.bands:
            if skip < count:
                # Skipping is done in the index alone, as one band may hold a great many ties.
                ids = self._in_order().filter(band__gte=band).values_list("pk", flat=True)
                found = Entry.objects.filter(pk__in=list(ids[skip : skip + size]))
                entries = list(found.select_related("player").order_by("key", "pk"))
                place = self.place(entries[0].band, entries[0].key) if entries else 0
                return list(_placed(entries, start, place))
            skip -= count
        return []

    def _in_order(self) -> QuerySet[Entry]:
        return self._entries.order_by("band", "key", "pk")


def _placed(entries: Iterable[Entry], start: int, place: int) -> Iterator[Row]:
    """`start` entries come before these, and the first of these has `place`."""
    key = None
    for position, entry in enumerate(entries, start + 1):
        if key is not None and entry.key != key:
            place = position
        key = entry.key
        yield Row(place, entry.player, entry.figures)
