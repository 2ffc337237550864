"""Runs the site on uvicorn, on a socket that is already bound, and shuts it down gracefully."""

import asyncio
import logging
import signal
import socket
from collections.abc import Awaitable, Callable
from typing import Any

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from harpsite.serving.listening import (
    BACKLOG,
    MAX_MESSAGE_BYTES,
    MOST_BYTES_WHILE_STALLED,
    PING_SECONDS,
)

_GOODBYE_SECONDS = 2


class _BoundedSocket(WebSocketsSansIOProtocol):
    """Drops a client that has stopped reading, if it floods or its socket is being closed.

    Uvicorn has the rest of the back-pressure. This extends only `asyncio.Protocol`'s callbacks.
    """

    _stall_check: asyncio.TimerHandle | None = None
    """None, unless there is data that the client has not taken."""
    _while_stalled = 0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)  # The kernel's buffer is enough.
        self._connection: asyncio.Transport = transport

    def data_received(self, data: bytes) -> None:
        self._while_stalled = self._while_stalled + len(data) if self._stall_check else 0
        if self._while_stalled > MOST_BYTES_WHILE_STALLED:
            self._connection.abort()
        else:
            super().data_received(data)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._check_later()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall_check:
            self._stall_check.cancel()
            self._stall_check = None

    def _check_later(self) -> None:
        self._stall_check = asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self._check)

    def _check(self) -> None:
        # A transport closes only once its data is sent, which for this client may be never.
        if self._connection.is_closing():
            self._connection.abort()
        else:
            self._check_later()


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
        http="h11",  # Unlike httptools, it stops reading headers that never end.
        ws=_BoundedSocket,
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
