"""What a process keeps of a room that has spectators, so that it reads the room only once."""

import asyncio

from games.core.plays import topics
from games.core.plays.contests import Contest
from games.core.plays.reading import news_of, plays_in
from games.core.plays.sight import watched_rooms
from games.core.plays.visibility import spectator_hears
from games.core.spectating.histories import Histories
from games.core.spectating.veil import Veil
from games.runtime.live.hub import Broadcast, hub
from games.runtime.live.threads import in_heavy_thread, in_thread


class WatchedRoom:
    def __init__(self, room: str, contest: Contest) -> None:
        self.id, self._contest = room, contest
        self._spectators = 0
        self._veil = Veil(room)
        self._latest: dict[str, Broadcast] = {}
        self._is_read = False
        self._reading, self._replaying = asyncio.Lock(), asyncio.Lock()
        self._histories = Histories(room)

    @classmethod
    def enter(cls, room: str, contest: Contest) -> "WatchedRoom":
        if room not in _rooms:
            _rooms[room] = cls(room, contest)
            watched_rooms.add(room)
            hub.subscribe(room, _rooms[room]._hear)
        _rooms[room]._spectators += 1
        return _rooms[room]

    def leave(self) -> None:
        self._spectators -= 1
        if not self._spectators:
            del _rooms[self.id]
            watched_rooms.discard(self.id)
            hub.unsubscribe(self.id, self._hear)

    async def present(self) -> list[Broadcast]:
        """The newest frame on each topic. The caller must be following the room already."""
        async with self._reading:
            if not self._is_read:
                stored = await in_thread(self._read)
                for broadcast in stored:
                    self._hear(broadcast)
                hub.deliver_if_new(self.id, *stored)
                self._is_read = True
        return sorted(self._latest.values(), key=lambda b: not b.topic.startswith(topics.CONTEST))

    async def histories(self) -> dict[str, str]:
        """The `history` frame of each play that has begun. Raises `Busy`."""
        async with self._replaying:
            return await in_heavy_thread(self._histories.read)

    def _read(self) -> list[Broadcast]:
        return [*self._contest.present(self.id), *news_of(plays_in(self.id))]

    def _hear(self, broadcast: Broadcast) -> None:
        self._veil.hear(broadcast)
        if spectator_hears(broadcast.topic.partition(":")[0], is_watched_play=True):
            known = self._latest.get(broadcast.topic)
            if known is None or broadcast.version > known.version:
                self._latest[broadcast.topic] = broadcast


_rooms: dict[str, WatchedRoom] = {}
