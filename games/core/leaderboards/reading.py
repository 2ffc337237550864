"""Pages and places. Each takes a fixed number of queries, none of which scans the leaderboard."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import nullcontext
from math import ceil
from typing import Any, NamedTuple, TypeVar

from django.db import connection, transaction
from django.db.models import QuerySet

from games.chunks import only_row
from games.core.leaderboards.models import Band, Entry
from games.players.models import Player
from games.runtime.paging import PAGE_SIZE

_Keyed = TypeVar("_Keyed", bound=tuple[Any, ...])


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
    def __init__(self, leaderboard_id: str, among: Collection[str] | None = None) -> None:
        """With `among`, only the players with those ids are ranked."""
        self._entries = Entry.objects.filter(leaderboard=leaderboard_id)
        bands = Band.objects.filter(leaderboard=leaderboard_id).order_by("number")
        counts: Iterable[tuple[int, int]] = bands.values_list("number", "count")
        if among is not None:
            # They are found by player and then named by id, or a sort could walk the whole board.
            found = list(self._entries.filter(player__in=among).values_list("pk", "band"))
            self._entries = Entry.objects.filter(pk__in=[pk for pk, _ in found])
            counts = sorted(Counter(band for _, band in found).items())
        self.bands = list(counts)
        self.total = sum(count for _, count in self.bands)

    def place(self, band: int, key: int) -> int:
        """The place that such an entry has, or would have."""
        ahead = sum(count for number, count in self.bands if number < band)
        return 1 + ahead + self._entries.filter(band=band, key__lt=key).count()

    def page(self, number: int, reader: Player | None, size: int = PAGE_SIZE) -> Page:
        """A page past the end is empty."""
        last, start = max(1, ceil(self.total / size)), (number - 1) * size
        return Page(number, last, self.total, self._rows(start, size), self.row_of(reader))

    def every_name(self) -> Iterator[tuple[int, str, dict[str, Any]]]:
        """Each row's place, name and figures. Making no models is five times as fast."""
        rows = self._in_order().values_list("key", "player__username", "figures")
        # Through PgBouncer a cursor needs a transaction. On SQLite, that would block writers.
        with transaction.atomic() if connection.vendor == "postgresql" else nullcontext():
            for place, (_, name, shown) in _placed(rows.iterator(), 0, 1):
                yield place, name or "", shown

    def row_of(self, reader: Player | None) -> Row | None:
        if reader and (entry := only_row(self._entries.filter(player=reader))):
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
                rows = ((entry.key, entry) for entry in entries)
                placed = _placed(rows, start, place)
                return [Row(at, entry.player, entry.figures) for at, (_, entry) in placed]
            skip -= count
        return []

    def _in_order(self) -> QuerySet[Entry]:
        return self._entries.order_by("band", "key", "pk")


def _placed(rows: Iterable[_Keyed], start: int, place: int) -> Iterator[tuple[int, _Keyed]]:
    """Give places to rows that begin with their keys. `start` rows come before the first."""
    key = None
    for position, row in enumerate(rows, start + 1):
        if key is not None and row[0] != key:
            place = position
        key = row[0]
        yield place, row
