"""A spectator's socket."""

from typing import Any, ClassVar

from games.core.plays import topics, visibility
from games.core.plays.contests import Contest
from games.core.plays.reading import find_play
from games.core.spectating.frames import AskHistory, Audience
from games.core.spectating.rooms import WatchedRoom
from games.players.socket_auth import PlayerConsumer
from games.runtime.live import close_codes
from games.runtime.live.fair_queue import Busy
from games.runtime.live.feeds import Feed
from games.runtime.live.frames import Error, Frame, FrameReader, Ping
from games.runtime.live.hub import Broadcast
from games.runtime.live.presence import Mark, presence
from games.runtime.live.threads import in_thread

HISTORY_COST = 400
"""How many frames of the socket's budget it costs to ask for the chart's points."""


_WATCHING = "watching:"
AUDIENCE = Feed[str]("audience", lambda room, _: Audience(watching(room)).encode())


def watching(room: str) -> int:
    return presence.count(_WATCHING + room)


def _recount(changed: set[Mark]) -> None:
    for mark in changed:
        if mark.group.startswith(_WATCHING):
            AUDIENCE.read_again(mark.group.removeprefix(_WATCHING))


presence.listeners.append(_recount)


class WatchConsumer(PlayerConsumer):
    """Shows the boards of one room."""

    reader: ClassVar[FrameReader[Any]] = FrameReader(AskHistory | Ping)

    room: WatchedRoom | None = None
    only_play: str | None = None

    def find_room(self) -> tuple[str, Contest]:
        raise NotImplementedError

    async def enter(self) -> None:
        watcher = await self.identify()
        room, contest = await in_thread(self.find_room)
        self.room = WatchedRoom.enter(room, contest)
        self.at_exit.callback(self.room.leave)
        presence.arrive(mark := Mark(_WATCHING + room, self.person))
        self.at_exit.callback(presence.depart, mark)
        # Subscribing comes first, so that a watcher who joins just after the check is still closed.
        await self.listen_in(room)
        await in_thread(contest.admit_watcher, room, watcher)
        for broadcast in await self.room.present():
            self.hear(broadcast)
        await self.follow(AUDIENCE, room)

    def hear(self, broadcast: Broadcast) -> None:
        kind, _, subject = broadcast.topic.partition(":")
        if visibility.spectator_hears(kind, is_watched_play=self.only_play in (None, subject)):
            self.outbox.offer(broadcast)
        elif kind == topics.SEATED and subject == self.player_id:
            self.outbox.close(close_codes.FORBIDDEN)

    async def handle(self, frame: Frame) -> None:
        assert self.room
        if not self.may_spend(HISTORY_COST):
            return
        try:
            histories = await self.room.histories()
        except Busy as busy:
            self.reply(Error("rate_limited", busy.message))
            return
        for play_id, text in histories.items():
            if self.only_play in (None, play_id):
                self.outbox.reply(text)


class PlayWatchConsumer(WatchConsumer):
    def find_room(self) -> tuple[str, Contest]:
        play = find_play(self.scope["url_route"]["kwargs"]["play_id"])
        self.only_play = play.id
        return play.room, play.contest


SOCKETS = {"plays/<slug:play_id>/watch": PlayWatchConsumer}
