"""Carries broadcasts between processes, over Redis pub/sub.

Nothing waits for Redis and nothing depends on it. While it is away, each process finds the news in
the database instead, a few seconds late.
"""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import msgspec
import redis
import redis.asyncio
from redis.asyncio.client import PubSub

from games.ids import PROCESS_ID
from games.runtime.live import metrics
from games.runtime.live.hub import Broadcast, Hub

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 2
RETRY_SECONDS = 0.5
MOST_UNSENT = 5000
_PREFIX = "harp:"
_FAULTS = (redis.RedisError, OSError)
_Envelope = tuple[str, list[Broadcast]]
_decode = msgspec.msgpack.Decoder(_Envelope).decode

# We retry for ourselves, to know when messages may have been lost.
OPTIONS: dict[str, Any] = {
    "socket_connect_timeout": TIMEOUT_SECONDS,
    "socket_timeout": TIMEOUT_SECONDS,
    "retry": None,
}


class RedisRelay:
    def __init__(self, url: str, hub: Hub, after_a_gap: Callable[[], None]) -> None:
        self._publisher = _Publisher(url)
        self._subscriber = _Subscriber(url, hub, after_a_gap)

    async def join(self, room: str) -> None:
        await self._subscriber.join(room)

    def leave(self, room: str) -> None:
        self._subscriber.leave(room)

    def send(self, room: str, broadcasts: Sequence[Broadcast]) -> None:
        self._publisher.send(room, broadcasts)

    @property
    def is_up(self) -> bool:
        return self._publisher.is_up


class _Publisher:
    """A thread, so that a process with no socket, and so no event loop, can publish too."""

    def __init__(self, url: str) -> None:
        self.is_up = True
        self._client = redis.Redis.from_url(url, **OPTIONS)
        self._unsent: deque[tuple[str, Sequence[Broadcast]]] = deque(maxlen=MOST_UNSENT)
        self._called = threading.Event()
        threading.Thread(target=self._run, name="relay", daemon=True).start()

    def send(self, room: str, broadcasts: Sequence[Broadcast]) -> None:
        self._unsent.append((room, broadcasts))
        if not self._called.is_set():
            self._called.set()

    def _run(self) -> None:
        batch: list[tuple[str, Sequence[Broadcast]]] = []
        while True:
            if not batch:
                self._called.wait()
                self._called.clear()
                batch = [self._unsent.popleft() for _ in range(len(self._unsent))]
            try:
                with self._client.pipeline(transaction=False) as pipeline:
                    for room, broadcasts in batch:
                        message = msgspec.msgpack.encode((PROCESS_ID, broadcasts))
                        pipeline.publish(_PREFIX + room, message)
                    pipeline.execute()
            except _FAULTS as error:
                self._note(False, f"Redis is away, so other processes' news is late: {error}")
                time.sleep(RETRY_SECONDS)
            else:
                batch = []
                self._note(True, "Redis is back.")

    def _note(self, is_up: bool, words: str) -> None:
        metrics.REDIS_UP.set(is_up)
        if is_up != self.is_up:
            self.is_up = is_up
            logger.warning(words)


class _Subscriber:
    """One connection, with a subscription for each room that has a socket here."""

    def __init__(self, url: str, hub: Hub, after_a_gap: Callable[[], None]) -> None:
        self._url = url
        self._hub = hub
        self._after_a_gap = after_a_gap
        self._wanted: dict[str, asyncio.Event] = {}
        """Each room's event is set once Redis has confirmed the subscription."""
        self._changed = asyncio.Event()
        self._is_away = False
        self._task: asyncio.Task[None] | None = None

    async def join(self, room: str) -> None:
        self._task = self._task or asyncio.create_task(self._run())
        if room not in self._wanted:
            self._wanted[room] = asyncio.Event()
            self._changed.set()
        if not self._is_away and not self._wanted[room].is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._wanted[room].wait()

    def leave(self, room: str) -> None:
        if self._wanted.pop(room, None):
            self._changed.set()

    async def _run(self) -> None:
        while True:
            client = redis.asyncio.Redis.from_url(self._url, **OPTIONS)
            try:
                async with client, client.pubsub() as pubsub, asyncio.TaskGroup() as tasks:
                    await pubsub.connect()  # type: ignore[no-untyped-call]
                    tasks.create_task(self._keep_subscribed(pubsub))
                    tasks.create_task(self._listen(pubsub))
            except* _FAULTS:
                self._is_away = True
            except* Exception:
                logger.exception("The subscription to Redis failed.")
            await asyncio.sleep(RETRY_SECONDS)

    async def _keep_subscribed(self, pubsub: PubSub) -> None:
        held: dict[str, asyncio.Event] = {}
        while True:
            self._changed.clear()
            before, held = held, self._wanted.copy()
            if new := [_PREFIX + room for room in held if held[room] is not before.get(room)]:
                await pubsub.subscribe(*new)
            if old := [_PREFIX + room for room in before if room not in held]:
                await pubsub.unsubscribe(*old)
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._changed.wait()
            except TimeoutError:
                await pubsub.ping()

    async def _listen(self, pubsub: PubSub) -> None:
        heard_at = time.monotonic()
        while time.monotonic() - heard_at < 3 * TIMEOUT_SECONDS:
            if message := await pubsub.get_message(timeout=TIMEOUT_SECONDS):
                heard_at = time.monotonic()
                self._hear(message)
        raise redis.TimeoutError("Redis has stopped answering.")

    def _hear(self, message: dict[str, Any]) -> None:
        if message["type"] not in ("message", "subscribe"):
            return
        room = message["channel"].decode().removeprefix(_PREFIX)
        if message["type"] == "message":
            sender, broadcasts = _decode(message["data"])
            if sender != PROCESS_ID:
                self._hub.deliver(room, *broadcasts)
            return
        if room in self._wanted:
            self._wanted[room].set()
        if self._is_away:
            self._is_away = False
            self._after_a_gap()
