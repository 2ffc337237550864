"""The WebSocket routes."""

from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path
from django.utils.translation import gettext

from games.runtime.gathering import gather
from games.runtime.live.consumer import LiveConsumer
from games.runtime.refusals import NotFound


class NoSuchSocket(LiveConsumer):
    async def enter(self) -> None:
        raise NotFound(gettext("There is no such socket."))


def _app(consumer: type[LiveConsumer]) -> Any:
    return consumer.as_asgi()


_routes: list[Any] = [
    *(
        path(f"ws/v1/{route}", _app(consumer))
        for routes in gather("consumers", "SOCKETS")
        for route, consumer in routes.items()
    ),
    re_path("", _app(NoSuchSocket)),
]
sockets = URLRouter(_routes)
