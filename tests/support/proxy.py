"""A TCP proxy on loopback that stands in for a bad network."""

import asyncio
import threading
from contextlib import suppress


class Proxy:
    """Delays everything by `lag` seconds each way. It has a `url` and a `port`, as a server has."""

    def __init__(self, server, lag=0.0):
        self.lag = lag
        self.down = False
        self.swallowing = False
        self._target = server.port
        self._writers = set()
        self._started = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve()], daemon=True)
        self._thread.start()
        self._started.wait()

    def cut(self):
        """Drops every connection, and refuses new ones until `mend`."""
        self.down = True
        self._loop.call_soon_threadsafe(self._hang_up)

    def mend(self):
        self.down = self.swallowing = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._started.set()
        await self._stop.wait()
        listener.close()
        self._hang_up()

    def _hang_up(self):
        while self._writers:
            self._writers.pop().transport.abort()

    async def _join(self, from_client, to_client):
        with suppress(OSError, asyncio.CancelledError):
            if not self.down:
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
                self._writers |= {to_client, to_server}
                await asyncio.gather(
                    self._carry(from_client, to_server), self._carry(from_server, to_client)
                )
        to_client.close()

    async def _carry(self, reader, writer):
        def deliver(data):
            if not writer.is_closing():
                writer.write(data) if data else writer.close()

        data = True
        while data:
            data = await reader.read(65536)
            if not self.swallowing:
                self._loop.call_later(self.lag, deliver, data)
