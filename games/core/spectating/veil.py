"""What spectators see of a veiled room: a face, only once every racer still playing has seen it.

Each process derives the frames from the newest sight that it has of each play. What a racer has
seen only grows, and a play that has ended stays so. A late or lost sight can therefore keep a
face hidden for longer, but never show one early.
"""

from functools import reduce
from itertools import count
from operator import and_

import msgspec

from games.core.plays import topics
from games.core.plays.sight import Sight
from games.engine.cards import BOTH_DECKS
from games.runtime.live.hub import Broadcast, hub

_EVERY_CARD = (1 << len(BOTH_DECKS)) - 1


class Veil:
    """Derives one room's veiled frames. An open room sends no sights, so there it does nothing."""

    def __init__(self, room: str) -> None:
        self.frames: dict[str, Broadcast] = {}
        self._room = room
        self._sights: dict[str, tuple[int, Sight]] = {}
        self._allowed = 0
        self._versions = count()

    def hear(self, broadcast: Broadcast) -> None:
        kind, _, play_id = broadcast.topic.partition(":")
        if kind != topics.SIGHT or broadcast.version <= self._sights.get(play_id, (-1,))[0]:
            return
        self._sights[play_id] = broadcast.version, msgspec.json.decode(broadcast.text, type=Sight)
        before, self._allowed = self._allowed, self._seen_by_all()
        for changed in [play_id] if self._allowed == before else self._sights:
            self._draw(changed)

    def _seen_by_all(self) -> int:
        sights = [sight for _, sight in self._sights.values()]
        if len(sights) < sights[0].among:
            return 0
        playing = (int(sight.seen, 16) for sight in sights if not sight.state.ended)
        return reduce(and_, playing, _EVERY_CARD)

    def _draw(self, play_id: str) -> None:
        text = self._sights[play_id][1].showing(self._allowed).encode()
        if play_id not in self.frames or self.frames[play_id].text != text:
            frame = Broadcast(f"{topics.VEILED}:{play_id}", next(self._versions), text)
            self.frames[play_id] = frame
            hub.deliver(self._room, frame)
