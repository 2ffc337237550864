"""Runs the site on uvicorn, on a socket that is already bound, and shuts it down gracefully.

`_Socket` uses uvicorn's internals. `pyproject.toml` therefore pins uvicorn, and
`tests/ops/test_server_internals.py` checks each internal that is used.
"""

import asyncio
import logging
import signal
import socket
from collections.abc import Awaitable, Callable
from typing import Any

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from games.runtime.live.outbox import SEND_NOW
from harpsite.serving.listening import BACKLOG, MAX_MESSAGE_BYTES, PING_SECONDS
from harpsite.serving.wire import text_frame

_GOODBYE_SECONDS = 2


class _Socket(WebSocketsSansIOProtocol):
    """Uvicorn's WebSocket protocol, with less work per message and less held for slow clients."""

    def send_receive_event_to_app(self) -> None:
        # Uvicorn pauses and resumes reading for every message. Setting `read_paused` makes it skip
        # the pause, which is needed only when an earlier message is still queued.
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def handle_ping(self) -> None:
        if self.writable.is_set():
            super().handle_ping()
        else:
            # Discard the pong. Pongs would pile up in memory for a client that never reads.
            self.conn.data_to_send()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._abort_soon()

    def send_now(self, text: str) -> bool:
        is_open = self.conn.state is State.OPEN and not (self.close_sent or self.disconnected)
        if can_send := is_open and self.writable.is_set():
            self.transport.write(text_frame(text))
        return can_send

    async def send(self, message: Any) -> None:
        if not ((text := message.get("text")) and self.send_now(text)):
            await super().send(message)

    async def run_asgi(self) -> None:
        self.scope["extensions"][SEND_NOW] = {"send": self.send_now}
        await super().run_asgi()
        self._abort_soon()

    def _abort_soon(self) -> None:
        # `transport.close` waits until buffered data is sent, which never happens if the client has
        # stopped reading.
        self.loop.call_later(_GOODBYE_SECONDS, self.transport.abort)


def run(application: Any, listener: socket.socket, drain: Callable[[], Awaitable[None]]) -> None:
    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            for server in self.servers:
                server.close()
            await drain()
            await super().shutdown(sockets)

    # A client that sends text which is not UTF-8 is told so, and the operator need not be.
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: not (record.exc_info and record.exc_info[0] is UnicodeDecodeError)
    )
    config = uvicorn.Config(
        application,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        backlog=BACKLOG,
        ws=_Socket,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        # Our frames are small, and a compressor would double each socket's memory.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    # Uvicorn raises the signal again after its shutdown. The default handler would then end the
    # process before our own clean-up.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    # `Server.run` is avoided because it waits for every background task before it returns.
    loop = (config.get_loop_factory() or asyncio.new_event_loop)()
    loop.run_until_complete(Server(config).serve([listener]))
