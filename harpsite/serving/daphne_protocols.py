"""Subclasses of daphne's classes that add back-pressure and a limit on request bodies.

They use internals of daphne, Twisted and Autobahn. `pyproject.toml` therefore pins all three, and
`tests/ops/test_server_internals.py` checks each internal that is used.
"""

import asyncio
from functools import partial
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol

from games.runtime.live.outbox import SEND_NOW
from harpsite.serving.listening import MAX_MESSAGE_BYTES, SEND_BUFFER_BYTES, TOO_LARGE
from harpsite.serving.wire import short_text, text_frame

MOST_UNREAD_BYTES = 8 * MAX_MESSAGE_BYTES
_BYTES_A_MESSAGE = 400
"""The memory that Python uses for a queued message, apart from its payload."""


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """A WebSocket that limits the data that is buffered for it in each direction.

    It registers as a Twisted producer, so Twisted calls `pauseProducing` when the client stops
    reading and `resumeProducing` when the send buffer has drained.
    """

    writable: asyncio.Event | None = None
    """None, unless the send buffer is full. Then it is an event that is set when that drains."""
    _unread = 0

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        self.transport.unregisterProducer()
        self.transport.bufferSize = SEND_BUFFER_BYTES // 4
        self.transport.registerProducer(self, True)

    def onClose(self, was_clean: bool, code: int, reason: str) -> None:  # noqa: N802
        if hasattr(self, "server"):  # It has none if its handshake was refused.
            super().onClose(was_clean, code, reason)

    def handle_reply(self, message: dict[str, Any]) -> None:
        if message.get("reason") and self.state == self.STATE_OPEN:
            self.sendClose(message["code"], message["reason"])  # Daphne would leave the reason out.
        else:
            super().handle_reply(message)

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        # Autobahn's parser takes a fifth of the time spent on a move. So a single short text frame
        # is decoded here, and Autobahn parses everything else.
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
        if not self.writable:  # Pongs would pile up in memory for a client that never reads.
            super().onPing(payload)

    def send_now(self, text: str) -> bool:
        """Send a text frame. Return False, unsent, if the socket is closed or its buffer is full.

        If nothing is queued, the frame is written directly to the operating system. Twisted's
        `write` would add the socket to the event loop and remove it again, which costs more than
        the write itself.
        """
        if self.state != self.STATE_OPEN or self.writable:
            return False
        transport, frame = self.transport, text_frame(text)
        is_queued = transport.dataBuffer or transport._tempDataLen
        written = 0 if is_queued else transport.writeSomeData(frame)
        if written != len(frame):
            # `writeSomeData` returns an exception if it fails. The whole frame is then queued, so
            # that Twisted gets the same error and closes the connection.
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
    """Answers 413 to an oversized body, which daphne would otherwise write to disk in full."""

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
        # Twisted would parse each form too, and drop the connection over a bad one.
        channel.requestFactory = partial(BoundedRequest, parsePOSTFormSubmission=False)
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
