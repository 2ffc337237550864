"""Daphne, with what it lacks: back-pressure both ways, a cap on bodies, and a graceful end.

Importing this installs Twisted's reactor.
"""

import asyncio
import signal
import socket
import time
from collections.abc import Awaitable, Callable
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol

from harpsite.serving.listening import MAX_MESSAGE_BYTES, SEND_BUFFER_BYTES, TOO_LARGE
from harpsite.serving.wire import text_frame

MOST_UNREAD_BYTES = 8 * MAX_MESSAGE_BYTES
_BYTES_A_MESSAGE = 400
"""What Python itself spends on one that waits."""
_HANDSHAKE_SECONDS = 30
_LAST_REQUESTS_SECONDS = 3


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Also a Twisted producer, which is how it learns that the peer has stopped reading."""

    writable: asyncio.Event | None = None
    """There only while the peer is behind."""
    _unread = 0

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        self.transport.unregisterProducer()
        self.transport.bufferSize = SEND_BUFFER_BYTES // 4
        self.transport.registerProducer(self, True)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        waiting = self._unread if self.application_queue.qsize() else 0
        self._unread = waiting + len(payload) + _BYTES_A_MESSAGE
        if self._unread > MOST_UNREAD_BYTES:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, is_binary)

    def send_text(self, text: str) -> None:
        """Straight to the kernel if nothing is queued.

        Twisted would first ask the event loop to watch the socket, and then to stop watching it,
        and that costs more than the write.
        """
        if self.state != self.STATE_OPEN:
            return
        transport, frame = self.transport, text_frame(text)
        is_queued = transport.dataBuffer or transport._tempDataLen
        written = 0 if is_queued else transport.writeSomeData(frame)
        if written != len(frame):
            # On an error too, which Twisted then meets for itself.
            transport.write(frame[written:] if isinstance(written, int) else frame)

    def pauseProducing(self) -> None:  # noqa: N802
        self.writable = self.writable or asyncio.Event()

    def resumeProducing(self) -> None:  # noqa: N802
        if self.writable:
            self.writable.set()
            self.writable = None

    stopProducing = resumeProducing  # noqa: N815


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Daphne would spool a body of any size to disk before the site could refuse it."""

    _received = 0

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._received += len(data)
        if self._received <= MAX_MESSAGE_BYTES:
            super().handleContentChunk(data)
        elif self._received - len(data) <= MAX_MESSAGE_BYTES:
            head = "HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
            head += f"Content-Length: {len(TOO_LARGE)}\r\nConnection: close\r\n\r\n"
            self.channel.transport.write(head.encode() + TOO_LARGE)
        elif self._received > MOST_UNREAD_BYTES:
            self.channel.loseConnection()

    def process(self) -> Any:
        if self._received > MAX_MESSAGE_BYTES:
            return self.channel.loseConnection()
        return super().process()


class _Factory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: object) -> Any:  # noqa: N802
        channel = super().buildProtocol(address)
        channel.requestFactory = BoundedRequest
        return channel


class _Server(Server):  # type: ignore[misc]
    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if writable := getattr(protocol, "writable", None):
            await writable.wait()
        if message["type"] == "websocket.send" and message.get("text"):
            protocol.send_text(message["text"])
        else:
            await super().handle_reply(protocol, message)

    def has_requests(self) -> bool:
        return any(
            isinstance(protocol, WebRequest) and "disconnected" not in details
            for protocol, details in self.connections.items()
        )


def run(application: object, listener: socket.socket, drain: Callable[[], Awaitable[None]]) -> None:
    from twisted.internet import reactor

    ending: list[asyncio.Task[None]] = []

    async def end(port: Any) -> None:
        # Not `stopListening`, which can shut the socket down for the other workers too.
        port.stopReading()
        await drain()
        deadline = time.monotonic() + _LAST_REQUESTS_SECONDS
        while server.has_requests() and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        server.stop()

    def adopt() -> None:
        server.ws_factory.protocol = BoundedSocket
        listener.setblocking(False)
        port = reactor.adoptStreamPort(listener.fileno(), listener.family, _Factory(server))
        loop = asyncio.get_event_loop()

        def begin_to_end() -> None:
            if not ending:
                ending.append(loop.create_task(end(port)))

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(begin_to_end))

    server = _Server(
        application,
        endpoints=["adopted"],
        ready_callable=adopt,
        signal_handlers=False,
        websocket_timeout=-1,
        websocket_handshake_timeout=_HANDSHAKE_SECONDS,
        websocket_connect_timeout=_HANDSHAKE_SECONDS,
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        websocket_max_frame_size=MAX_MESSAGE_BYTES,
    )
    # Daphne insists on an endpoint to bind, but ours is bound already.
    server.endpoints.clear()
    server.run()
