"""ASGI middleware that finds the client's address behind proxies and limits request bodies."""

import logging
from collections.abc import Awaitable, Callable, Iterable, MutableMapping
from ipaddress import ip_address, ip_network
from typing import Any

from harpsite.serving.listening import MAX_MESSAGE_BYTES, TOO_LARGE

logger = logging.getLogger(__name__)

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]


class BehindProxies:
    """Takes the client's address and scheme from the X-Forwarded headers of trusted proxies.

    The client is the last address in X-Forwarded-For that is not a trusted proxy. The addresses
    before it are ignored, because the client could have forged them.
    """

    def __init__(self, application: Application, proxies: Iterable[str]) -> None:
        self._application = application
        self._proxies = [ip_network(proxy, strict=False) for proxy in proxies]
        self._has_warned = False

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if self._proxies and scope.get("client") and self._is_proxy(scope["client"][0]):
            hops = _values(scope, b"x-forwarded-for")
            while len(hops) > 1 and self._is_proxy(hops[-1]):
                hops.pop()
            if hops:
                scope["client"] = (hops[-1], 0)
            if _values(scope, b"x-forwarded-proto")[-1:] == ["https"]:
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        elif self._proxies and not self._has_warned and _values(scope, b"x-forwarded-proto"):
            # Requests from an untrusted proxy look like plain http, so the site would redirect them
            # to https in an endless loop.
            self._has_warned = True
            peer = (scope.get("client") or ["A peer"])[0]
            logger.warning("%s acts as a proxy, but is not in HARP_TRUSTED_PROXIES.", peer)
        await self._application(scope, receive, send)

    def _is_proxy(self, address: str) -> bool:
        try:
            parsed = ip_address(address)
        except ValueError:
            return False
        parsed = getattr(parsed, "ipv4_mapped", None) or parsed
        return any(parsed in network for network in self._proxies)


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
            headers = [(b"content-type", b"application/json")]
            await send({"type": "http.response.start", "status": 413, "headers": headers})
            await send({"type": "http.response.body", "body": TOO_LARGE})
            return {"type": "http.disconnect"}

        await application(scope, counting, send)

    return bounded


def _values(scope: Message, header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [part.strip() for line in lines for part in line.split(",")]
