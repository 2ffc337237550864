"""Daphne's classes, with what they lack: back-pressure both ways, and a cap on bodies."""

import asyncio
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol

from games.live.outbox import SEND_NOW
from harpsite.serving.listening import MAX_MESSAGE_BYTES, SEND_BUFFER_BYTES, TOO_LARGE
from harpsite.serving.wire import short_text, text_frame

MOST_UNREAD_BYTES = 8 * MAX_MESSAGE_BYTES
_BYTES_A_MESSAGE = 400
"""What Python itself spends on one that waits."""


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

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        # Autobahn's parser is a fifth of a move's cost, so it gets only what is not plainly a move.
        if self._is_between_messages() and (text := short_text(data)):
            self.onMessage(text, False)
        else:
            super().dataReceived(data)

    def _is_between_messages(self) -> bool:
        return self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        )

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        waiting = self._unread if self.application_queue.qsize() else 0
        self._unread = waiting + len(payload) + _BYTES_A_MESSAGE
        if self._unread > MOST_UNREAD_BYTES:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, is_binary)

    def onPing(self, payload: bytes) -> None:  # noqa: N802
        if not self.writable:  # Or pongs would pile up for a peer that never reads.
            super().onPing(payload)

    def send_now(self, text: str) -> bool:
        """Straight to the kernel if nothing is queued. Sends nothing to a peer that is behind.

        Twisted would first ask the event loop to watch the socket, and then to stop watching it,
        and that costs more than the write.
        """
        if self.state != self.STATE_OPEN or self.writable:
            return False
        transport, frame = self.transport, text_frame(text)
        is_queued = transport.dataBuffer or transport._tempDataLen
        written = 0 if is_queued else transport.writeSomeData(frame)
        if written != len(frame):
            # On an error too, which Twisted then meets for itself.
            transport.write(frame[written:] if isinstance(written, int) else frame)
        return True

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


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: object) -> Any:  # noqa: N802
        channel = super().buildProtocol(address)
        channel.requestFactory = BoundedRequest
        return channel


class BoundedServer(Server):  # type: ignore[misc]
    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, BoundedSocket):
            scope["extensions"] = {SEND_NOW: {"send": protocol.send_now}}
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if writable := getattr(protocol, "writable", None):
            await writable.wait()
        if not ((text := message.get("text")) and protocol.send_now(text)):
            await super().handle_reply(protocol, message)

    def has_requests(self) -> bool:
        return any(
            isinstance(protocol, WebRequest) and "disconnected" not in details
            for protocol, details in self.connections.items()
        )
