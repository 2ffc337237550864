"""Runs the site on daphne, on a socket that is already bound, and shuts it down gracefully."""

import asyncio
import signal
import socket
import time
from collections.abc import Awaitable, Callable
from typing import Any

from twisted.internet.main import installReactor

from harpsite.serving.front import Application, Message, Receive, Send
from harpsite.serving.listening import MAX_MESSAGE_BYTES, PING_SECONDS
from harpsite.serving.prompt_reactor import PromptReactor

_HANDSHAKE_SECONDS = 30
_LAST_REQUESTS_SECONDS = 3


def _install_reactor() -> None:
    try:
        from uvloop import new_event_loop
    except ImportError:  # uvloop needs CPython.
        loop: asyncio.AbstractEventLoop = asyncio.SelectorEventLoop()
    else:
        loop = new_event_loop()
    installReactor(PromptReactor(loop))  # type: ignore[no-untyped-call]


def run(
    application: Application, listener: socket.socket, drain: Callable[[], Awaitable[None]]
) -> None:
    _install_reactor()
    # Importing either of these installs a default reactor, so ours must be installed first.
    from twisted.internet import reactor

    from harpsite.serving.daphne_protocols import BoundedFactory, BoundedServer, BoundedSocket

    # Twisted's timers, which send pings, would stand still if the system's clock stepped back.
    reactor.seconds = time.monotonic  # type: ignore[method-assign,misc]
    ending: list[asyncio.Task[None]] = []
    unanswered = 0

    async def counted(scope: Message, receive: Receive, send: Send) -> None:
        nonlocal unanswered
        is_request = scope["type"] == "http"
        unanswered += is_request
        try:
            await application(scope, receive, send)
        finally:
            unanswered -= is_request

    async def end(port: Any) -> None:
        # `stopListening` is avoided because it can shut down the socket that other workers share.
        port.stopReading()
        await drain()
        deadline = time.monotonic() + _LAST_REQUESTS_SECONDS
        while unanswered and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        server.stop()

    def adopt() -> None:
        server.ws_factory.protocol = BoundedSocket
        # A client that breaks the protocol is told so. Origins are left to the application.
        server.ws_factory.setProtocolOptions(failByDrop=False, allowNullOrigin=True)
        listener.setblocking(False)
        port = reactor.adoptStreamPort(listener.fileno(), listener.family, BoundedFactory(server))
        loop = asyncio.get_event_loop()

        def begin_to_end() -> None:
            if not ending:
                ending.append(loop.create_task(end(port)))

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(begin_to_end))

    server = BoundedServer(
        counted,
        endpoints=["adopted"],
        ready_callable=adopt,
        signal_handlers=False,
        ping_interval=PING_SECONDS,
        ping_timeout=PING_SECONDS,
        websocket_timeout=-1,
        websocket_handshake_timeout=_HANDSHAKE_SECONDS,
        websocket_connect_timeout=_HANDSHAKE_SECONDS,
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        websocket_max_frame_size=MAX_MESSAGE_BYTES,
    )
    # Daphne's constructor requires an endpoint. Our socket is already bound, so the placeholder is
    # removed before daphne tries to bind it.
    server.endpoints.clear()
    server.run()
