"""A visitor's own socket. It reads the database only when told that something has changed."""

import asyncio
import logging
from collections.abc import Coroutine

from django.db import Error as DatabaseError

from games.features.activity.reading import Activity, read_activity
from games.players.activity_news import PREFERENCES, room_of
from games.players.models import Player
from games.players.presence import Mark, presence
from games.players.socket_auth import PlayerConsumer
from games.runtime.live import close_codes
from games.runtime.live.frames import encode_as
from games.runtime.live.hub import Broadcast, hub
from games.runtime.live.threads import in_thread

logger = logging.getLogger(__name__)

SENDS_IN_A_ROW, PAUSE_SECONDS = 4, 0.004
"""When thousands follow someone who comes online, they are told a few at a time, between moves."""


class ActivityConsumer(PlayerConsumer):
    _activity: Activity | None = None
    _mark: Mark | None = None
    _sent, _version = "", 0
    _is_stale = _is_reading = _has_new_preferences = _is_gone = False

    async def enter(self) -> None:
        player = await self.require_player()
        self._show_online(player)
        self._is_stale = self._is_reading = True
        _everyone.add(self)
        await self.listen_in(room_of(player.id))
        await self._read()

    def hear(self, broadcast: Broadcast) -> None:
        self._is_stale = True
        self._has_new_preferences |= broadcast.topic == PREFERENCES.topic
        if not self._is_reading:
            self._is_reading = True
            _in_background(self._read())

    async def _read(self) -> None:
        assert self.player_id
        try:
            while self._is_stale:
                self._is_stale = False
                if self._has_new_preferences:
                    self._has_new_preferences = False
                    player = await in_thread(Player.objects.filter(pk=self.player_id).first)
                    self._show_online(player)
                self._take(await in_thread(read_activity, self.player_id))
                self.send_activity()
        except DatabaseError as error:
            logger.warning("A player's activity could not be read: %s", error)
            self.outbox.close(close_codes.UNAVAILABLE)
        finally:
            self._is_reading = False

    def _show_online(self, player: Player | None, *, linger: bool = False) -> None:
        if self._mark:
            presence.depart(self._mark, linger=linger)
            self._mark = None
        if player and player.username and player.shows_online and not self._is_gone:
            self._mark = Mark(player.id, "online")
            presence.arrive(self._mark)

    def _take(self, activity: Activity | None) -> None:
        for player_id in self._activity.followed if self._activity else ():
            _followers[player_id].discard(self)
            if not _followers[player_id]:
                del _followers[player_id]
        self._activity = None if self._is_gone else activity
        for player_id in self._activity.followed if self._activity else ():
            _followers.setdefault(player_id, set()).add(self)

    def send_activity(self) -> None:
        text = self._activity and encode_as("activity", self._activity.report())
        if text and text != self._sent:
            self._sent, self._version = text, self._version + 1
            self.outbox.offer(Broadcast("activity", self._version, text))

    def leave(self) -> None:
        super().leave()
        self._is_gone = True
        _everyone.discard(self)
        self._take(None)
        self._show_online(None, linger=True)


_everyone: set[ActivityConsumer] = set()
_followers: dict[str, set[ActivityConsumer]] = {}
"""This process's sockets, by each account that their players follow."""
_untold: set[ActivityConsumer] = set()
_tasks: set[asyncio.Task[None]] = set()


def read_everyones_again() -> None:
    """For use after Redis was away, when news may have been lost."""
    _in_background(_read_in_turn(list(_everyone)))


async def _read_in_turn(sockets: list[ActivityConsumer]) -> None:
    for socket in sockets:
        if socket.player_id:
            hub.deliver(room_of(socket.player_id), PREFERENCES)
        await asyncio.sleep(PAUSE_SECONDS)


def _tell_followers(changed: set[str]) -> None:
    is_idle = not _untold
    for player_id in changed:
        _untold.update(_followers.get(player_id, ()))
    if is_idle and _untold:
        _in_background(_tell_in_turn())


async def _tell_in_turn() -> None:
    while _untold:
        for _ in range(min(SENDS_IN_A_ROW, len(_untold))):
            _untold.pop().send_activity()
        await asyncio.sleep(PAUSE_SECONDS)


def _in_background(work: Coroutine[None, None, None]) -> None:
    _tasks.add(task := asyncio.create_task(work))
    task.add_done_callback(_tasks.discard)


presence.listeners.append(_tell_followers)
