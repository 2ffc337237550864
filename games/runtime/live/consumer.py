"""The base class of every WebSocket consumer."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, ClassVar, TypeVar

from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseError
from django.http import HttpRequest, QueryDict
from django.http.cookie import parse_cookie
from django.utils import timezone, translation
from django.utils.translation import gettext

from games.runtime.live import close_codes
from games.runtime.live.budget import Budget
from games.runtime.live.callers import Caller, set_caller
from games.runtime.live.entrance import entrance
from games.runtime.live.feeds import Feed
from games.runtime.live.frames import Error, Frame, FrameReader, Ping, Pong
from games.runtime.live.hub import Broadcast, hub
from games.runtime.live.outbox import Outbox
from games.runtime.live.sockets import sockets
from games.runtime.refusals import Refusal

logger = logging.getLogger(__name__)

_Value = TypeVar("_Value")

BURST = 1000
FRAMES_PER_SECOND = 100
CHARACTERS_A_FRAME = 4096
"""A longer message costs more of the budget."""
EARLY_FRAMES = 32
"""How many are read from a socket that is still waiting to enter."""
FLOOD = 2000
"""A client is dropped after this many over-budget frames. At twice this many, reading stops."""


class LiveConsumer(AsyncWebsocketConsumer):
    """A socket that listens in rooms. Subclasses say who may enter and what they hear."""

    reader: ClassVar[FrameReader[Any]] = FrameReader(Ping)

    def __init__(self) -> None:
        super().__init__()
        self.outbox = Outbox()
        self.budget = Budget(BURST, FRAMES_PER_SECOND)
        self.at_exit = ExitStack()
        """It undoes what `enter` did, however the socket ends."""
        self._shown: dict[str, tuple[int, str]] = {}
        self._sender: asyncio.Task[None] | None = None
        self._early: deque[asyncio.Future[Any]] = deque()
        self._admitted = False
        self._excess = 0

    async def enter(self) -> None:
        """Admit the caller or raise a `Refusal`; `listen_in` a room; then `catch_up` with it."""
        raise NotImplementedError

    def hear(self, broadcast: Broadcast) -> None:
        """Offer `broadcast` to the outbox if this socket may have it."""
        self.outbox.offer(broadcast)

    async def handle(self, frame: Frame) -> None:
        """Act on a frame from the client, other than a ping."""

    def may_spend(self, cost: int) -> bool:
        """Whether a costly frame fits the socket's budget. If not, its sender is told so."""
        if not (is_allowed := self.budget.spend(cost)):
            self.reply(Error("rate_limited", gettext("Too many questions. Wait a few seconds.")))
        return is_allowed

    def play_at_stake(self) -> str:
        """The play whose moves this socket carries, if any. Such a socket is let in first."""
        return ""

    def newest_seq(self) -> int | None:
        return None

    async def listen_in(self, room: str) -> None:
        self.at_exit.callback(hub.unsubscribe, room, self.hear)
        await hub.follow(room, self.hear)

    def catch_up(self, room: str, present: list[Broadcast]) -> None:
        """Send what was read from the database, unless a newer broadcast came meanwhile."""
        for broadcast in present:
            self.hear(broadcast)
        hub.deliver_if_new(room, *present)

    async def follow(
        self, feed: Feed[_Value], key: str = "", show: Callable[[_Value], None] | None = None
    ) -> None:
        """Call `show` with each value of a feed's subject. By default the value is a frame."""

        def listener(value: _Value | None) -> None:
            if value is None:
                self.outbox.close(close_codes.NOT_FOUND)
            elif show:
                show(value)
            else:
                self.show("feed", str(value))

        self.at_exit.callback(feed.unfollow, key, listener)
        await feed.follow(key, listener)

    def show(self, topic: str, text: str) -> None:
        """Send a frame that replaces the last on its topic, unless it is the same."""
        version, shown = self._shown.get(topic, (0, ""))
        if text != shown:
            self._shown[topic] = version + 1, text
            self.outbox.offer(Broadcast(topic, version + 1, text))

    def show_parts(self, parts: dict[str, str]) -> None:
        for key, frame in parts.items():
            self.show(f"part {key}", frame)

    def query(self, name: str) -> str | None:
        """A parameter from the socket's address."""
        return QueryDict(self.scope.get("query_string", b"")).get(name)

    def reply(self, frame: Frame) -> None:
        self.outbox.reply(frame.encode())

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop makes a task and a hop to a shared thread for every message.
        self.scope = scope
        self.base_send = send
        self.caller = Caller.of(scope)
        set_caller(self.caller)
        translation.activate(_language_of(scope))
        hub.attach()
        self._receive = receive
        early = self._early
        try:
            while True:
                message = await (early.popleft() if early else receive())
                if message["type"] == "websocket.disconnect":
                    break
                if message["type"] == "websocket.connect":
                    await self.connect()
                elif self._admitted and not (self.outbox.is_closing or sockets.is_draining):
                    await self.receive(message.get("text"), message.get("bytes"))
                else:
                    self._excess += _cost(message.get("text") or message.get("bytes"))
                    if self._excess > 2 * FLOOD:
                        break
        finally:
            sockets.discard(self.outbox)
            for reading in early:
                reading.cancel()
            if self._sender:
                self._sender.cancel()
            self.at_exit.close()

    async def connect(self) -> None:
        # A browser learns nothing from a failed handshake, so we accept, and refuse by close code.
        await self.accept()
        try:
            sockets.add(self.outbox, self.caller.network)
            with entrance.place(self.play_at_stake()) as ticket:
                if not await self._stays_until(ticket):
                    return
                await self.enter()
        except Refusal as refusal:
            # A close frame has room for a reason of 123 bytes.
            reason = str(refusal).encode()[:123].decode(errors="ignore")
            await self.close(close_codes.for_status(refusal.status), reason)
        except DatabaseError as error:
            logger.warning("A socket could not be opened: %s", error)
            await self.close(close_codes.UNAVAILABLE)
        else:
            self._admitted = True
            self._sender = asyncio.create_task(self._send_outbox())

    async def _stays_until(self, turn: asyncio.Future[None]) -> bool:
        """No work is done for a caller who hangs up while waiting. Their frames are kept."""
        while not turn.done() and len(self._early) < EARLY_FRAMES:
            self._early.append(reading := asyncio.ensure_future(self._receive()))
            await asyncio.wait([turn, reading], return_when=asyncio.FIRST_COMPLETED)
            if reading.done() and reading.result()["type"] == "websocket.disconnect":
                return False
        await turn
        return True

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        frame = self.reader.read(text_data)
        if not self.budget.spend(cost := _cost(text_data or bytes_data)):
            self._excess += cost
            if self._excess >= FLOOD:
                self.outbox.drop()
            message = gettext("Too many frames. Wait a second, then send this one again.")
            self.reply(Error("rate_limited", message, getattr(frame, "seq", None)))
        elif isinstance(frame, Error):
            self.reply(frame)
        elif isinstance(frame, Ping):
            self.reply(Pong(frame.id, timezone.now(), self.newest_seq()))
        else:
            try:
                await self.handle(frame)
            except DatabaseError as error:
                logger.warning("A frame could not be answered: %s", error)
                self.outbox.close(close_codes.UNAVAILABLE)

    async def _send_outbox(self) -> None:
        send: Any = self.base_send
        try:
            while isinstance(item := await self.outbox.next(), str):
                await send({"type": "websocket.send", "text": item})
            await self.close(item)
        except Exception:
            # Each server has its own error for a peer that has gone. Its disconnect follows.
            logger.debug("A frame could not be sent.", exc_info=True)


def _language_of(scope: Any) -> str:
    """The language that a page would be in, for the same headers as the socket's."""
    headers, request = dict(scope["headers"]), HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", b"").decode("latin-1")
    request.COOKIES = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    return translation.get_language_from_request(request)


def _cost(message: str | bytes | None) -> int:
    return 1 + len(message or "") // CHARACTERS_A_FRAME
