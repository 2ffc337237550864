"""What a process keeps of a tournament that has sockets, so that it reads once for all of them."""

import asyncio
from collections.abc import Callable
from datetime import datetime

from django.utils import timezone

from games.contests.tournaments import reports
from games.contests.tournaments.models import (
    Round,
    Tournament,
    find_tournament,
)
from games.contests.tournaments.pictures import Picture, read_picture
from games.runtime.live.frames import encode_as
from games.runtime.live.hub import hub
from games.runtime.live.threads import in_thread
from games.runtime.refusals import NotFound

READS_A_SECOND = 400
"""A round's live places are read once a second, and less often if it has more entrants."""
URGENT_SENDS, OTHER_SENDS, PAUSE_SECONDS = 100, 5, 0.005
"""How many sockets are told in a row. Moves are served between those."""

Listener = Callable[[Picture | None], None]
"""It is given None if the tournament has been deleted."""


class Feed:
    def __init__(self, tournament_id: str) -> None:
        self.id = tournament_id
        self.picture: Picture | None = None
        self._listeners: set[Listener] = set()
        self._untold: set[Listener] = set()
        self._is_urgent = False
        self._telling: asyncio.Task[None] | None = None
        self._first_read = asyncio.Lock()
        self._read_at = timezone.now()
        self._about = -1, ""

    @classmethod
    def follow(cls, tournament_id: str, listener: Listener) -> "Feed":
        feed = _feeds.setdefault(tournament_id, cls(tournament_id))
        feed._listeners.add(listener)
        return feed

    def unfollow(self, listener: Listener) -> None:
        self._listeners.discard(listener)
        self._untold.discard(listener)
        if not self._listeners:
            del _feeds[self.id]

    async def present(self) -> Picture:
        async with self._first_read:
            if self.picture is None:
                self.picture = await in_thread(lambda: self._read(find_tournament(self.id), None))
        return self.picture

    def refresh(self, now: datetime) -> None:
        """A new stage is sent at once. New entrants and live places can wait a moment."""
        if (known := self.picture) is None:
            return
        tournament = find_tournament(self.id)
        if tournament.version == known.table.version and not known.is_live:
            return
        is_new_stage = self._frame_about(tournament) != known.about
        spacing = max(0.9 * known.is_live, known.table.total / READS_A_SECOND)
        has_new_plays = tournament.version != known.table.version and not known.is_live
        if has_new_plays:
            spacing /= 5
        if is_new_stage or (now - self._read_at).total_seconds() >= spacing:
            self._read_at = now
            self.publish(self._read(tournament, known), is_new_stage)

    def publish(self, picture: Picture | None, is_urgent: bool) -> None:
        self.picture = picture
        if hub.loop and not hub.loop.is_closed():
            hub.loop.call_soon_threadsafe(self._tell_everyone, is_urgent)

    def _tell_everyone(self, is_urgent: bool) -> None:
        self._untold |= self._listeners
        self._is_urgent |= is_urgent
        if self._telling is None or self._telling.done():
            self._telling = asyncio.create_task(self._tell_in_turn())

    async def _tell_in_turn(self) -> None:
        while self._untold:
            most = URGENT_SENDS if self._is_urgent else OTHER_SENDS
            for _ in range(min(most, len(self._untold))):
                self._untold.pop()(self.picture)
            await asyncio.sleep(0 if self._is_urgent else PAUSE_SECONDS)
        self._is_urgent = False

    def _frame_about(self, tournament: Tournament, rounds: list[Round] | None = None) -> str:
        if rounds or self._about[0] != tournament.version:
            about = reports.details(tournament, rounds or tournament.schedule())
            self._about = tournament.version, encode_as("tournament", about)
        return self._about[1]

    def _read(self, tournament: Tournament, known: Picture | None) -> Picture:
        rounds = tournament.schedule()
        return read_picture(tournament, rounds, self._frame_about(tournament, rounds), known)


_feeds: dict[str, Feed] = {}


def refresh_feeds(now: datetime) -> None:
    """Housekeeping calls this every second, and whenever a tournament changes."""
    for feed in _feeds.copy().values():
        try:
            feed.refresh(now)
        except NotFound:
            feed.publish(None, True)
