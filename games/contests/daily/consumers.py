"""The socket of a daily's page, which pushes its leaderboard."""

from bisect import bisect_left
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone, translation
from django.utils.translation import gettext

from games.chunks import fetch_for_keys
from games.contests.daily.models import Daily
from games.contests.daily.standings import read_standings
from games.core.leaderboards.models import Entry, Leaderboard
from games.runtime.live.consumer import LiveConsumer
from games.runtime.live.feeds import Feed
from games.runtime.live.frames import Frame
from games.runtime.live.parts import draw_parts
from games.runtime.refusals import NotFound

EVERY_SECONDS = 2
ROWS_A_SECOND = 2000
"""A longer leaderboard is read less often."""
_KEYS = f"SELECT key FROM {Entry._meta.db_table} WHERE leaderboard_id IN ({{keys}})"


class Place(Frame, frozen=True, tag="place"):
    place: int
    total: int


class _Table(NamedTuple):
    version: int
    stale_at: datetime
    parts: dict[str, str]
    keys: list[int]
    """Of every row, in order, so that each reader's place takes no query."""


def _read(subject: str, known: _Table | None) -> _Table:
    if known and timezone.now() < known.stale_at:
        return known
    daily_id, language = subject.split()
    if not (daily := Daily.objects.select_related("deal").filter(pk=daily_id).first()):
        raise NotFound(gettext("There is no such leaderboard."))
    versions = Leaderboard.objects.filter(pk=daily.leaderboard_id).values_list("version", flat=True)
    version = versions.first() or 0
    if known and known.version == version:
        return known
    context = {"daily": daily, "standings": read_standings(daily, None, 1)}
    parts = draw_parts({"standings": "daily/_standings.html"}, context, language)
    keys = sorted(key for (key,) in fetch_for_keys(_KEYS, [daily.leaderboard_id], width=1))
    stale_at = timezone.now() + timedelta(seconds=len(keys) / ROWS_A_SECOND)
    return _Table(version, stale_at, parts, keys)


TABLES = Feed("daily", _read, every=EVERY_SECONDS)


class DailyPageConsumer(LiveConsumer):
    """`?key=` is that of the reader's own score, whose place they are then told."""

    async def enter(self) -> None:
        key, self._has_table = self.query("key") or "", self.query("table") == "1"
        self._key = int(key) if key.isascii() and key.isdigit() and len(key) < 20 else None
        subject = f"{self.scope['url_route']['kwargs']['daily_id']} {translation.get_language()}"
        await self.follow(TABLES, subject, self._show)

    def _show(self, table: _Table) -> None:
        if self._has_table:
            self.show_parts(table.parts)
        if self._key is not None:
            place = bisect_left(table.keys, self._key) + 1
            self.show("place", Place(place, len(table.keys)).encode())


SOCKETS = {"daily/<int:daily_id>/page": DailyPageConsumer}
