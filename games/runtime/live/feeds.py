"""Feeds: values that a process reads once, however many of its sockets follow them."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from django.db import Error as DatabaseError
from django.db import transaction

from games.runtime.live.hub import Broadcast, hub
from games.runtime.live.threads import in_thread
from games.runtime.refusals import NotFound

logger = logging.getLogger(__name__)

URGENT_SENDS, OTHER_SENDS, PAUSE_SECONDS = 100, 5, 0.005
"""How many sockets are told in a row. Moves are served between those."""
RETRY_SECONDS = 2

_Value = TypeVar("_Value")
Listener = Callable[[_Value | None], None]
"""It is given None if its subject no longer exists."""


class _Subject(Generic[_Value]):
    def __init__(self) -> None:
        self.value: _Value | None = None
        self.listeners: set[Listener[_Value]] = set()
        self.stale = asyncio.Event()
        self.first_read = asyncio.Lock()
        self.rereading: asyncio.Task[None] | None = None

    def hear(self, announcement: Broadcast) -> None:
        self.stale.set()


class Feed(Generic[_Value]):
    """One kind of value, such as a tournament's standings, for any number of subjects."""

    def __init__(
        self,
        name: str,
        read: Callable[[str, _Value | None], _Value],
        *,
        every: float | None = None,
        is_urgent: Callable[[_Value, _Value], bool] = lambda known, fresh: False,
    ) -> None:
        """`read` takes a subject's key and the value that is known of it, and may raise `NotFound`.

        It is called after each `announce` and, if `every` is given, once in so many seconds.
        """
        self._name, self._read, self._every, self._is_urgent = name, read, every, is_urgent
        self._subjects: dict[str, _Subject[_Value]] = {}
        self._urgent: OrderedDict[Listener[_Value], _Subject[_Value]] = OrderedDict()
        self._untold = self._urgent.copy()
        self._telling: asyncio.Task[None] | None = None
        # One subject is read at a time, so that a busy feed leaves room for the others.
        self._reading = asyncio.Lock()
        _feeds.append(self)

    async def follow(self, key: str, listener: Listener[_Value]) -> None:
        """Give `listener` the value now, and each new one. Call `unfollow` even if this raises."""
        subject = self._subjects.setdefault(key, _Subject())
        subject.listeners.add(listener)
        async with subject.first_read:
            if subject.value is None:
                await hub.follow(_room(self._name, key), subject.hear)
                subject.value = await in_thread(self._read, key, None)
                subject.rereading = asyncio.create_task(self._keep_fresh(key, subject))
        listener(subject.value)

    def unfollow(self, key: str, listener: Listener[_Value]) -> None:
        subject = self._subjects[key]
        subject.listeners.remove(listener)
        if not subject.listeners:
            del self._subjects[key]
            hub.unsubscribe(_room(self._name, key), subject.hear)
            if subject.rereading:
                subject.rereading.cancel()

    def read_again(self, key: str) -> None:
        """Like `announce`, but for this process alone. Call it on the event loop."""
        if subject := self._subjects.get(key):
            subject.stale.set()

    def tell_again(self, is_affected: Callable[[_Value], bool]) -> None:
        """For listeners that add something to a value, such as who is online, which has changed."""
        for subject in self._subjects.values():
            if subject.value is not None and is_affected(subject.value):
                self._tell(subject, is_urgent=False)

    async def _keep_fresh(self, key: str, subject: _Subject[_Value]) -> None:
        patience = self._every
        while (known := subject.value) is not None:
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    await subject.stale.wait()
            try:
                async with self._reading:
                    subject.stale.clear()
                    subject.value = fresh = await in_thread(self._read, key, known)
            except NotFound:
                subject.value = None
                self._tell(subject, is_urgent=True)
            except Exception as error:
                unforeseen = not isinstance(error, DatabaseError)
                logger.warning("A feed could not be read: %s", error, exc_info=unforeseen)
                patience = RETRY_SECONDS
            else:
                patience = self._every
                if fresh != known:
                    self._tell(subject, is_urgent=self._is_urgent(known, fresh))

    def _tell(self, subject: _Subject[_Value], *, is_urgent: bool) -> None:
        waiting = self._urgent if is_urgent else self._untold
        waiting.update(dict.fromkeys(subject.listeners, subject))
        if self._telling is None or self._telling.done():
            self._telling = asyncio.create_task(self._tell_in_turn())

    async def _tell_in_turn(self) -> None:
        while waiting := self._urgent or self._untold:
            for _ in range(min(URGENT_SENDS if self._urgent else OTHER_SENDS, len(waiting))):
                listener, subject = waiting.popitem(last=False)
                if listener in subject.listeners:
                    listener(subject.value)
            await asyncio.sleep(0 if self._urgent else PAUSE_SECONDS)


_feeds: list[Feed[Any]] = []


def announce(name: str, *keys: str) -> None:
    """Have every process read these subjects of a feed again, once the transaction commits."""

    def publish() -> None:
        for room in filter(hub.has_audience, (_room(name, key) for key in keys)):
            hub.publish_from_thread(room, Broadcast("changed", 0, ""))

    transaction.on_commit(publish)


def read_every_feed_again() -> None:
    """For use after Redis was away, when announcements may have been lost."""
    for feed in _feeds:
        for key in feed._subjects:
            feed.read_again(key)


def _room(name: str, key: str) -> str:
    return f"{name}:{key}"
