"""ASGI middleware that finds the client's address behind proxies and limits a request's size."""

import logging
from collections.abc import Awaitable, Callable, Iterable, MutableMapping
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit

from harpsite.serving.listening import MAX_MESSAGE_BYTES, TOO_LARGE

logger = logging.getLogger(__name__)

MAX_ADDRESS_BYTES, MAX_HEAD_BYTES, MAX_TYPE_BYTES = 4096, 16 * 1024, 1024
_HEAD_TOO_LARGE = b'{"code": "too_large", "message": "The address or a header is too long."}'

Address = IPv4Address | IPv6Address
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]


class BehindProxies:
    """Takes the client's address and scheme from the X-Forwarded headers of trusted proxies.

    The client is the last address in X-Forwarded-For that is not a trusted proxy. The addresses
    before it are ignored, because the client could have forged them. Proxies whose addresses
    change are counted instead: each of the `hops` adds one address.
    """

    def __init__(self, application: Application, proxies: Iterable[str], hops: int = 0) -> None:
        self._application = application
        self._hops = hops
        self._proxies = [ip_network(proxy, strict=False) for proxy in proxies]
        self._has_warned = False

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        peer = _address_in((scope.get("client") or [""])[0])
        says_https = _values(scope, b"x-forwarded-proto")[-1:] == ["https"]
        if self._hops:
            added = _values(scope, b"x-forwarded-for")[-self._hops :]
            client = _address_in(added[0]) if len(added) == self._hops else None
            scope["client"] = (str(client or peer), 0)
            says_https = says_https and client is not None
        elif self._is_proxy(peer):
            scope["client"] = (str(self._client_behind(peer, scope)), 0)
        elif self._proxies:
            self._warn_once(peer, scope)
            says_https = False
        else:
            # A tunnel to a site with no settings connects from this machine, or says nothing. Then
            # the browser's own Origin shows that the page is on https.
            origins = [f"https://{host}" for host in _values(scope, b"host")]
            is_local = bool(peer and peer.is_loopback)
            says_https = (says_https and is_local) or _values(scope, b"origin") == origins != []
        if says_https:
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self._application(scope, receive, send)

    def _client_behind(self, address: Address | None, scope: Message) -> Address | None:
        hops = _values(scope, b"x-forwarded-for")
        while hops and self._is_proxy(address) and (earlier := _address_in(hops.pop())):
            address = earlier
        return address

    def _is_proxy(self, address: Address | None) -> bool:
        return address is not None and any(address in network for network in self._proxies)

    def _warn_once(self, peer: Address | None, scope: Message) -> None:
        """An untrusted proxy's requests look like http, so they are redirected for ever."""
        if not self._has_warned and _values(scope, b"x-forwarded-proto"):
            self._has_warned = True
            logger.warning("%s acts as a proxy, but is not in HARP_TRUSTED_PROXIES.", peer)


def _address_in(hop: str) -> Address | None:
    """Some proxies add the port, as in `192.0.2.1:5000` or `[2001:db8::1]:5000`."""
    try:
        has_port = hop.startswith("[") or hop.count(":") == 1
        address = ip_address(urlsplit(f"//{hop}").hostname or "" if has_port else hop)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def with_small_heads(application: Application) -> Application:
    """Refuse an oversized address or header. Parsing some takes time by their size squared."""

    async def bounded(scope: Message, receive: Receive, send: Send) -> None:
        headers, address = scope["headers"], scope["path"].encode() + scope.get("query_string", b"")
        size = sum(len(name) + len(value) for name, value in headers)
        types = sum(len(value) for name, value in headers if name in (b"content-type", b"accept"))
        if len(address) <= MAX_ADDRESS_BYTES and size <= MAX_HEAD_BYTES and types <= MAX_TYPE_BYTES:
            await application(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await _refuse(send, 431, _HEAD_TOO_LARGE)

    return bounded


async def _refuse(send: Send, status: int, body: bytes) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def with_small_bodies(application: Application) -> Application:
    """Answer 413 to an oversized body, which Django would otherwise write to disk in full."""

    async def bounded(scope: Message, receive: Receive, send: Send) -> None:
        received = 0

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= MAX_MESSAGE_BYTES:
                return message
            await _refuse(send, 413, TOO_LARGE)
            return {"type": "http.disconnect"}

        await application(scope, counting, send)

    return bounded


def _values(scope: Message, header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [part.strip() for line in lines for part in line.split(",")]
