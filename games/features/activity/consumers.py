"""A visitor's own socket. It reads the database only when told that something has changed."""

import asyncio

from games.features.activity.reading import Activity, read_activity
from games.players.activity_news import FEED
from games.players.online import ONLINE, RACING
from games.players.socket_auth import PlayerConsumer
from games.runtime.live.feeds import Feed
from games.runtime.live.frames import encode_as
from games.runtime.live.presence import Mark, presence

LINGER_SECONDS = 5
"""Going from one page to the next closes a socket, and must not look like leaving."""

ACTIVITY = Feed[Activity](FEED, lambda key, _: read_activity(key), is_urgent=lambda *_: True)


class ActivityConsumer(PlayerConsumer):
    _is_marked = False

    async def enter(self) -> None:
        player = await self.require_player()
        self.at_exit.callback(
            asyncio.get_running_loop().call_later, LINGER_SECONDS, self._mark_online, False
        )
        await self.follow(ACTIVITY, player.id, self._show)

    def _show(self, activity: Activity) -> None:
        self._mark_online(activity.shows_online)
        self.show("activity", encode_as("activity", activity.report()))

    def _mark_online(self, is_online: bool) -> None:
        if is_online != self._is_marked:
            self._is_marked = is_online
            (presence.arrive if is_online else presence.depart)(Mark(ONLINE, self.person))


def _tell_followers(changed: set[Mark]) -> None:
    if players := {mark.person for mark in changed if mark.group in (ONLINE, RACING)}:
        ACTIVITY.tell_again(lambda activity: not activity.followed.keys().isdisjoint(players))


presence.listeners.append(_tell_followers)


SOCKETS = {"me": ActivityConsumer}
