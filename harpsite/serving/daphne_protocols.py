"""Subclasses of daphne's classes that add back-pressure and a limit on request bodies."""

import asyncio
from functools import partial
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol

from harpsite.serving.listening import MAX_MESSAGE_BYTES, MOST_BYTES_WHILE_STALLED, TOO_LARGE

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
    _while_stalled = 0

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        self.transport.unregisterProducer()  # Daphne leaves the HTTP channel registered.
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
        self._while_stalled = self._while_stalled + len(data) if self.writable else 0
        if self._while_stalled > MOST_BYTES_WHILE_STALLED:
            self.transport.abortConnection()
        else:
            super().dataReceived(data)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        waiting = self._unread if self.application_queue.qsize() else 0
        self._unread = waiting + len(payload) + _BYTES_A_MESSAGE
        if self._unread > MOST_UNREAD_BYTES:
            self.transport.abortConnection()
        else:
            super().onMessage(payload, is_binary)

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
    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if isinstance(protocol, BoundedSocket) and protocol.writable:
            await protocol.writable.wait()
        await super().handle_reply(protocol, message)
