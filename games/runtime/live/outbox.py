"""The frames that are waiting to be sent to one socket."""

import asyncio
from collections.abc import Callable

from games.runtime.live import close_codes, metrics
from games.runtime.live.hub import Broadcast

MAX_WAITING = 2000


class Outbox:
    """A bounded queue in which a newer broadcast replaces an unsent one on the same topic.

    A slow reader therefore skips to the present, and costs one frame a topic.
    """

    __slots__ = ("_closing", "_replies", "_versions", "_waiting", "_wakeup", "rewrite")

    def __init__(self) -> None:
        self.rewrite: Callable[[str], str] | None = None
        """If set, every frame goes through it."""
        self._waiting: dict[str | int, str] = {}
        self._versions: dict[str, int] = {}
        self._replies = 0
        self._closing: int | None = None
        self._wakeup: asyncio.Future[None] | None = None

    @property
    def is_closing(self) -> bool:
        return self._closing is not None

    def offer(self, broadcast: Broadcast) -> None:
        """Queue `broadcast`, unless this socket already has something as new."""
        topic, version, text = broadcast
        if version > self._versions.get(topic, -1):
            self._versions[topic] = version
            # It goes to the back, so that it never overtakes an earlier reply.
            self._waiting.pop(topic, None)
            self._put(topic, text)

    def reply(self, text: str) -> None:
        """Queue a frame that is for this socket alone, and that nothing replaces."""
        self._replies += 1
        self._put(self._replies, text)

    def close(self, code: int) -> None:
        """Take nothing more, and close the socket once what is waiting has gone."""
        self._closing = self._closing or code
        self._wake()

    def drop(self) -> None:
        """Close the socket of a client that floods or does not read, and discard its frames."""
        metrics.SOCKETS_DROPPED.inc()
        self._waiting.clear()
        self.close(close_codes.TOO_MUCH)

    async def next(self) -> str | int:
        """The next frame to send, or the code to close with."""
        while not self._waiting:
            if self._closing:
                return self._closing
            self._wakeup = asyncio.get_running_loop().create_future()
            await self._wakeup
        return self._waiting.pop(next(iter(self._waiting)))

    def _put(self, key: str | int, text: str) -> None:
        if self._closing:
            return
        if self.rewrite:
            text = self.rewrite(text)
        if len(self._waiting) >= MAX_WAITING:
            self.drop()
            return
        self._waiting[key] = text
        self._wake()

    def _wake(self) -> None:
        if self._wakeup and not self._wakeup.done():
            self._wakeup.set_result(None)
