"""Makes up for broadcasts that never arrived, by comparing each room with the database.

One is lost when Redis is away, or when a process dies between a commit and its broadcast.
"""

from collections.abc import Iterator
from datetime import datetime

from games.chunks import fetch_for_keys, in_chunks
from games.core.plays import topics
from games.core.plays.contests import CONTESTS
from games.core.plays.models import Play
from games.core.plays.reading import news_of
from games.core.plays.snapshots import state_topic, state_version
from games.runtime.live.entrance import entrance
from games.runtime.live.hub import hub

RESYNC_SECONDS = 2

_PLAYS = f"""
    SELECT room, id, seq, end_reason, veiled_among, started_at IS NOT NULL
    FROM {Play._meta.db_table} WHERE room IN ({{keys}})
"""


class Resync:
    """Each call records the database's versions. The next sends any that a room has not had."""

    def __init__(self) -> None:
        self._plays: list[tuple[str, str, int, str]] = []
        self._contests: list[tuple[str, str, int, str]] = []

    def __call__(self, now: datetime) -> None:
        if entrance.is_crowded:  # Racers who are waiting to get in need the time more.
            return
        # A room with a colon in its name is a list's or a player's, and holds no play.
        rooms = {room for room in hub.rooms() if ":" not in room} - hub.standing_rooms
        for room, kind in _missed(self._contests, rooms):
            hub.deliver_from_thread(room, *CONTESTS[kind].present(room))
        for room, play_id in _missed(self._plays, rooms):
            plays = Play.objects.filter(pk=play_id).select_related("deal")
            hub.deliver_from_thread(room, *news_of(plays))
        self._plays, self._contests = [], []
        for some in in_chunks(rooms):
            self._note(some)

    def _note(self, rooms: list[str]) -> None:
        shared = set(rooms)
        for room, play_id, seq, end_reason, among, begun in fetch_for_keys(_PLAYS, rooms, width=6):
            if begun:
                version = state_version(seq, end_reason)
                self._plays.append((room, state_topic(play_id, among), version, play_id))
            if room == play_id:
                shared.discard(room)
        for kind, contest in CONTESTS.items():
            for room, version in contest.versions(list(shared)).items():
                self._contests.append((room, f"{topics.CONTEST}:{room}", version, kind))


def _missed(stored: list[tuple[str, str, int, str]], rooms: set[str]) -> Iterator[tuple[str, str]]:
    for room, topic, version, subject in stored:
        if room in rooms and hub.version(room, topic) < version:
            yield room, subject
