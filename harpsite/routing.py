"""The WebSocket routes."""

from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path

from games.live.consumer import LiveConsumer
from games.live.hub import Broadcast
from games.plays.consumers import PlayConsumer, PlayWatchConsumer
from games.races.consumers import RaceWatchConsumer
from games.refusals import NotFound


class NoSuchSocket(LiveConsumer):
    async def enter(self) -> list[Broadcast]:
        raise NotFound("socket")


def _app(consumer: type[LiveConsumer]) -> Any:
    return consumer.as_asgi()


_routes: list[Any] = [
    path("ws/v1/plays/<slug:play_id>", _app(PlayConsumer)),
    path("ws/v1/plays/<slug:play_id>/watch", _app(PlayWatchConsumer)),
    path("ws/v1/races/<slug:race_id>/watch", _app(RaceWatchConsumer)),
    re_path("", _app(NoSuchSocket)),
]
sockets = URLRouter(_routes)
