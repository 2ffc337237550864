"""The listening socket, and the connection limits that daphne and uvicorn share."""

import socket
from ipaddress import ip_address

import ifaddr

MAX_MESSAGE_BYTES = 1024 * 1024
"""The server refuses a longer WebSocket message or request body before the site parses it."""
TOO_LARGE = b'{"code": "too_large", "message": "That is too large: the limit is 512 kB."}'
BACKLOG = 2048
PING_SECONDS = 20
"""The interval between pings, and the timeout for a pong.

With a timeout longer than the interval, daphne's pings would overlap.
"""
SEND_BUFFER_BYTES = 64 * 1024
"""The size of the kernel's send buffer for each connection.

The default would hold megabytes of stale frames for a slow client. With a small buffer, frames wait
in the socket's outbox, where newer ones replace them.
"""
MOST_BYTES_WHILE_STALLED = 256 * 1024
"""A client that sends more than this while it reads nothing is dropped.

The servers answer every ping by themselves, so its pongs would otherwise pile up in memory.
"""


def listen(host: str, port: int) -> socket.socket:
    """Bind the port. Call this early in start-up, so that a port in use is reported at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    takes_both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(
        (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=takes_both
    )
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def names_for(host: str) -> list[str]:
    """The host names by which a browser may reach a server on `host`, the likeliest first."""
    if host not in ("0.0.0.0", "::"):
        return [f"[{host}]" if ":" in host else host]
    addresses = [
        address.ip
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not ip_address(address.ip).is_loopback
    ]
    # An adapter with no network gives itself a link-local address, which few devices can reach.
    addresses.sort(key=lambda address: ip_address(address).is_link_local)
    return [*addresses, socket.gethostname(), f"{socket.gethostname()}.local"]
