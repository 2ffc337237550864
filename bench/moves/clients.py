"""The load generator's clients. Each speaks one system's protocol, and notes what it hears."""

import asyncio
import json
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from bench.moves.scripts import Script

PATIENCE_SECONDS = 120
RESULT = "result"
"""What a client has heard of, in place of a play, once its race has finished."""


class _Frame(msgspec.Struct):
    type: str
    play: str = ""
    seq: int | None = None
    state: str = ""


_decode = msgspec.json.Decoder(_Frame).decode


class Client:
    """Of Harp, or of the textbook design. Without a `play`, it is a spectator."""

    socket: ClientConnection

    def __init__(
        self, url: str, play: str = "", script: Script | None = None, token: str = ""
    ) -> None:
        self.url, self.play, self.token = url, play, token
        self.moves: Sequence[str] = script.moves if script else ()
        self.sent = script.made if script else 0
        self.heard: dict[str, int] = {}
        """The newest `seq` of each play."""
        self.sent_at: dict[int, float] = {}
        self.heard_at: list[tuple[str, int, float]] | None = None
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._news = asyncio.Event()

    async def open(self) -> None:
        await self.connect()
        await self.until(self.play, self.sent)

    async def connect(self) -> None:
        self.heard = {}
        self.socket = await connect(
            self.url,
            additional_headers=self._headers,
            compression=None,
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE_SECONDS,
            max_queue=None,
        )
        await self.greet()
        self._reading = asyncio.create_task(self._read())

    async def greet(self) -> None:
        pass

    def frame(self, seq: int) -> str:
        return f'{{"type":"move","seq":{seq},"move":"{self.moves[seq - 1]}"}}'

    async def understand(self, message: bytes) -> Iterable[tuple[str, int]]:
        frame = _decode(message)
        if frame.type == "error":
            raise RuntimeError(message)
        if frame.state == "finished":
            return ((RESULT, 0),)
        if frame.type not in ("state", "progress"):
            return ()
        return ((frame.play, frame.seq or 0), ("", 0))

    async def send_move(self) -> None:
        self.sent += 1
        if self.heard_at is not None:
            self.sent_at[self.sent] = time.perf_counter()
        await self.socket.send(self.frame(self.sent))

    async def make_move(self) -> None:
        await self.send_move()
        await self.until(self.play, self.sent)

    async def until(self, play: str, seq: int) -> None:
        while self.heard.get(play, -1) < seq:
            if self._reading.done():
                raise RuntimeError("A socket was closed.") from self._reading.exception()
            self._news.clear()
            await self._news.wait()

    def hang_up(self) -> None:
        self.socket.transport.abort()

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                while True:
                    news = await self.understand(await self.socket.recv(decode=False))
                    for play, seq in news:
                        self.heard[play] = max(seq, self.heard.get(play, 0))
                        if self.heard_at is not None:
                            self.heard_at.append((play, seq, time.perf_counter()))
                    self._news.set()
        finally:
            self._news.set()


class Listener(Client):
    """Keeps the newest frame of each type. It reads one only when asked, to spare the machine."""

    def __init__(self, url: str, token: str) -> None:
        super().__init__(url, token=token)
        self.latest: dict[str, bytes] = {}
        self.latest_at: dict[str, float] = {}
        self.received = 0

    async def understand(self, message: bytes) -> Iterable[tuple[str, int]]:
        kind = message[9 : message.index(b'"', 9)].decode()
        self.latest[kind], self.latest_at[kind] = message, time.time()
        self.received += len(message)
        return (("", self.received),)

    async def frame_with(self, kind: str, field: str, value: object = None) -> Any:
        """The newest frame of a type, once its field has that value, or else any."""
        while True:
            frame = json.loads(self.latest.get(kind, b"{}"))
            if frame.get(field) and value in (None, frame[field]):
                return frame
            await self.until("", self.received + 1)


class EchoClient(Client):
    async def greet(self) -> None:
        self.heard[self.play] = 0

    def frame(self, seq: int) -> str:
        return f'{{"type":"move","seq":{seq},"move":"3-5"}}'

    async def understand(self, message: bytes) -> Iterable[tuple[str, int]]:
        return ((self.play, _decode(message).seq or 0),)


class _Cards(msgspec.Struct):
    made: list[int]


class _Match(msgspec.Struct):
    G: _Cards


class BoardgameClient(Client):
    """Socket.IO over a WebSocket, as boardgame.io's client speaks it. `play` is `MATCH/SEAT`."""

    match = ""

    async def greet(self) -> None:
        self.seat = self.play.partition("/")[2] or None
        await self.socket.recv()
        await self.socket.send("40/cards,")
        await self.socket.recv()
        await self.socket.send("42/cards," + json.dumps(["sync", self.match, self.seat, None, 2]))

    def frame(self, seq: int) -> str:
        piles = [2 * int(self.seat or 0) + (seq + turn) % 2 for turn in (0, 1)]
        payload = {"type": "shift", "args": piles, "playerID": self.seat}
        action = {"type": "MAKE_MOVE", "payload": payload}
        return "42/cards," + json.dumps(["update", action, 0, self.match, self.seat])

    async def understand(self, message: bytes) -> Iterable[tuple[str, int]]:
        if message == b"2":
            await self.socket.send("3")
        if message.startswith(b'42/cards,["sync"'):
            return ((self.play, 0),)
        if not message.startswith(b'42/cards,["update"'):
            return ()
        parts = msgspec.json.decode(message[9:], type=list[msgspec.Raw])
        made = msgspec.json.decode(parts[2], type=_Match).G.made
        return [(f"{self.match}/{seat}", count) for seat, count in enumerate(made)]


async def open_all(clients: Sequence[Client], at_once: int = 50) -> None:
    gate = asyncio.Semaphore(at_once)

    async def open_one(client: Client) -> None:
        async with gate:
            await client.open()

    await asyncio.gather(*map(open_one, clients))
