"""A WebSocket proxy on loopback that drops, repeats and delays frames, in both directions."""

import asyncio
import json
import threading
from contextlib import suppress
from random import Random

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import WebSocketException


class Mangler:
    def __init__(self, server, seed):
        self.share = 0.0
        """Of frames that each of the three faults befalls."""
        self.counts = {"dropped": 0, "repeated": 0, "delayed": 0}
        self._server, self._random = server, Random(seed)
        self._started = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve()], daemon=True)

    def __enter__(self):
        self._thread.start()
        self._started.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(15)

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        async with serve(self._join, "127.0.0.1", 0, close_timeout=0.2) as listener:
            self.port = listener.sockets[0].getsockname()[1]
            self._started.set()
            await self._stop.wait()

    async def _join(self, client):
        url = f"ws://127.0.0.1:{self._server.port}{client.request.path}"
        headers = [("Authorization", v) for v in client.request.headers.get_all("Authorization")]
        with suppress(WebSocketException, OSError):
            async with connect(url, additional_headers=headers, proxy=None) as server:
                await asyncio.gather(self._carry(client, server), self._carry(server, client))

    async def _carry(self, source, target):
        async def later(frame):
            await asyncio.sleep(self._random.uniform(0.05, 0.4))
            with suppress(WebSocketException):
                await target.send(frame)

        delayed = []
        with suppress(WebSocketException):
            async for frame in source:
                is_hit = self._random.random() < 3 * self.share
                fault = self._random.choice(list(self.counts)) if is_hit else None
                if fault == "dropped" and _is_never_made_good(json.loads(frame)):
                    fault = "delayed"
                if fault:
                    self.counts[fault] += 1
                if fault in ("repeated", "delayed"):
                    delayed.append(asyncio.create_task(later(frame)))
                if fault in (None, "repeated"):
                    await target.send(frame)
        await target.close(source.close_code if (source.close_code or 0) >= 4000 else 1000)


def _is_never_made_good(frame):
    """A pong shows a lost move, but not a lost deal or ending. TCP loses those only by closing."""
    return frame["type"] == "state" and (frame["seq"] == 0 or frame["ended"])
