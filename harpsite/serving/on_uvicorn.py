import asyncio
import signal
import socket
from collections.abc import Awaitable, Callable
from typing import Any

import uvicorn

from harpsite.serving.listening import BACKLOG, MAX_MESSAGE_BYTES


def run(application: Any, listener: socket.socket, drain: Callable[[], Awaitable[None]]) -> None:
    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            for server in self.servers:
                server.close()
            await drain()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        application,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        backlog=BACKLOG,
        ws_max_size=MAX_MESSAGE_BYTES,
        # Our frames are small, and a compressor would double each socket's memory.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    # Uvicorn raises the signal again once it has finished, which would skip our own clean-up.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    # Not its own `run`, which ends by waiting for every background task.
    loop = (config.get_loop_factory() or asyncio.new_event_loop)()
    loop.run_until_complete(Server(config).serve([listener]))
