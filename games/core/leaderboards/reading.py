"""Pages and places. Each takes a fixed number of queries, none of which scans the leaderboard."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import nullcontext
from math import ceil
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import BooleanField, ExpressionWrapper, QuerySet

from games.chunks import only_row
from games.core.leaderboards.models import Band, Entry
from games.core.plays.scores import with_places
from games.core.plays.visibility import SHOWN_LIVE, is_shown_live
from games.players.models import Player, Role
from games.runtime.paging import PAGE_SIZE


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

    @property
    def paging(self) -> dict[str, Any]:
        """The fields of `Paged`."""
        return {"total": self.total, "page": self.number, "pages": self.last}


class Ranking:
    def __init__(self, leaderboard_id: str, among: Collection[str] | None = None) -> None:
        """With `among`, only the players with those ids are ranked."""
        self.id = leaderboard_id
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
        return Page(number, last, self.total, self._rows(start, size, reader), self.row_of(reader))

    def every_name(self) -> Iterator[tuple[int, str, dict[str, Any]]]:
        """Each row's place, name and figures. Making no models is five times as fast."""
        is_shown = ExpressionWrapper(SHOWN_LIVE, BooleanField())
        rows = self._in_order().values_list("key", "figures", "player__username", is_shown)
        deleted = Player(role=Role.DELETED).name
        # Through PgBouncer a cursor needs a transaction. On SQLite, that would block writers.
        with transaction.atomic() if connection.vendor == "postgresql" else nullcontext():
            for place, (_, figures, name, shown) in with_places(rows.iterator(), itemgetter(0)):
                yield place, name or deleted, _public(figures, name, shown)

    def row_of(self, reader: Player | None) -> Row | None:
        if reader and (entry := only_row(self._entries.filter(player=reader))):
            return Row(self.place(entry.band, entry.key), reader, entry.figures)
        return None

    def _rows(self, start: int, size: int, reader: Player | None) -> list[Row]:
        skip = start
        for band, count in self.bands:
            if skip < count:
                # Skipping is done in the index alone, as one band may hold a great many ties.
                ids = self._in_order().filter(band__gte=band).values_list("pk", flat=True)
                found = Entry.objects.filter(pk__in=list(ids[skip : skip + size]))
                entries = list(found.select_related("player").order_by("key", "pk"))
                place = self.place(entries[0].band, entries[0].key) if entries else 0
                placed = with_places(entries, attrgetter("key"), start, place)
                return [_row(at, entry, reader) for at, entry in placed]
            skip -= count
        return []

    def _in_order(self) -> QuerySet[Entry]:
        return self._entries.order_by("band", "key", "pk")


def _row(place: int, entry: Entry, reader: Player | None) -> Row:
    player = entry.player
    is_shown = player == reader or is_shown_live(player)
    return Row(place, player, _public(entry.figures, player.username, is_shown))


def _public(figures: dict[str, Any], username: str | None, is_shown: bool) -> dict[str, Any]:
    """A row leads to its play, unless that went with its account or may not be watched live."""
    if "play" in figures and (not username or (figures["playing"] and not is_shown)):
        return {**figures, "play": ""}
    return figures
