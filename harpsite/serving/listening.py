"""The listening socket, and the limits that both servers put on what comes through it."""

import socket
from ipaddress import ip_address

import ifaddr

MAX_MESSAGE_BYTES = 1024 * 1024
"""A longer WebSocket message, or request body, is refused unread."""
TOO_LARGE = b'{"code": "too_large", "message": "That is too large: the limit is 512 kB."}'
BACKLOG = 2048
PING_SECONDS = 20
"""Between pings, and for each answer. With longer for the answer, daphne's pings would overlap."""
SEND_BUFFER_BYTES = 64 * 1024
"""Or the kernel would hold megabytes of stale frames for a reader that ought to skip them."""


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything else, so that a port in use is a quick and clear failure."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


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
