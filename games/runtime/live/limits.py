"""Rate limits on costly requests."""

import time
from dataclasses import dataclass
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext

from games.runtime.refusals import Refusal


@dataclass(frozen=True)
class Limit:
    """At most `count` requests in each period, counted in Django's cache under `name`."""

    name: str
    count: int
    seconds: int = 60

    def spend_from(self, request: HttpRequest, cost: int = 1) -> None:
        message = gettext("That is too much at once from your network. Try again in %(seconds)s s.")
        self._spend(network_of(request.META.get("REMOTE_ADDR", "")), cost, message)

    def allows(self, who: str, cost: int = 1) -> bool:
        """Count a request, and return whether it is within the limit."""
        key = f"limit:{self.name}:{who}:{int(time.time()) // self.seconds}"
        return not settings.RATE_LIMITS or _count(key, cost, 2 * self.seconds) <= self.count

    def spend(self, who: str, cost: int = 1) -> None:
        """Count a request, as `cost` requests if it is a large one. Raises a `Refusal`."""
        self._spend(who, cost, gettext("That is too much at once. Try again in %(seconds)s s."))

    def require_room(self, who: str) -> None:
        """Refuse if the limit has been passed, and count nothing."""
        self.spend(who, 0)

    def _spend(self, who: str, cost: int, message: str) -> None:
        if not self.allows(who, min(cost, self.count)):
            left = self.seconds - int(time.time()) % self.seconds
            raise Refusal(429, "rate_limited", message % {"seconds": left}, wait_seconds=left)


def _count(key: str, cost: int, seconds: int) -> int:
    try:
        return cost if cache.add(key, cost, seconds) else cache.incr(key, cost)
    except ValueError:  # The count has just vanished, as when Redis restarts.
        return cost


def network_of(address: str) -> str:
    """The network that an address is counted under. With IPv6, one household has a whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if parsed.version == 4:
        return str(parsed)
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
