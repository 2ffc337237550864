"""The WebSocket routes."""

from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path

from games.leaderboards.consumers import LeaderboardConsumer
from games.live.consumer import LiveConsumer
from games.lobby.consumers import LobbyConsumer, QueueConsumer
from games.plays.consumers import PlayConsumer
from games.plays.watching import PlayWatchConsumer
from games.races.consumers import RaceWatchConsumer
from games.refusals import NotFound


class NoSuchSocket(LiveConsumer):
    async def enter(self) -> None:
        raise NotFound("socket")


def _app(consumer: type[LiveConsumer]) -> Any:
    return consumer.as_asgi()


_routes: list[Any] = [
    path("ws/v1/plays/<slug:play_id>", _app(PlayConsumer)),
    path("ws/v1/plays/<slug:play_id>/watch", _app(PlayWatchConsumer)),
    path("ws/v1/races/<slug:race_id>/watch", _app(RaceWatchConsumer)),
    path("ws/v1/queue/<slug:game>", _app(QueueConsumer)),
    path("ws/v1/lobby", _app(LobbyConsumer)),
    path("ws/v1/leaderboards/<slug:leaderboard_id>", _app(LeaderboardConsumer)),
    re_path("", _app(NoSuchSocket)),
]
sockets = URLRouter(_routes)
