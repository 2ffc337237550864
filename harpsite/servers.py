"""Running the application on daphne or uvicorn."""

import socket
from collections.abc import Callable
from ipaddress import ip_address

import ifaddr

MAX_MESSAGE_BYTES = 1024 * 1024
"""A longer WebSocket message closes the socket unread."""
BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything else, so that a port in use is a quick and clear failure."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=BACKLOG)


def names_for(host: str) -> list[str]:
    """What a browser may call a server that listens on `host`, the likeliest first."""
    if host not in ("0.0.0.0", "::"):
        return [f"[{host}]" if ":" in host else host]
    addresses = [
        address.ip
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not ip_address(address.ip).is_loopback
    ]
    return [*addresses, socket.gethostname(), f"{socket.gethostname()}.local"]


def run_daphne(listener: socket.socket) -> None:
    from daphne.server import Server
    from twisted.internet import reactor

    from harpsite.asgi import application

    def adopt() -> None:
        listener.setblocking(False)
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)

    server = Server(
        application,
        endpoints=["adopted"],
        ready_callable=adopt,
        websocket_timeout=-1,
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        websocket_max_frame_size=MAX_MESSAGE_BYTES,
    )
    # Daphne insists on an endpoint to bind, but ours is bound already.
    server.endpoints.clear()
    server.run()


def run_uvicorn(listener: socket.socket) -> None:
    import uvicorn

    from harpsite.asgi import application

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
        timeout_graceful_shutdown=5,
    )
    uvicorn.Server(config).run([listener])


SERVERS: dict[str, Callable[[socket.socket], None]] = {"daphne": run_daphne, "uvicorn": run_uvicorn}
