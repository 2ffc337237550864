"""A stock Channels consumer that only echoes."""

import django
from channels.generic.websocket import AsyncWebsocketConsumer

django.setup()


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data)


application = Echo.as_asgi()
