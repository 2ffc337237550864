"""Rate limits on costly requests."""

import time
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from games.refusals import Refusal

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as StrOrPromise

_TOO_MANY = gettext_lazy("That is too many requests.")


@dataclass(frozen=True)
class Limit:
    """At most `count` requests in each period, counted in Django's cache under `name`."""

    name: str
    count: int
    seconds: int = 60
    refusal: "StrOrPromise" = _TOO_MANY

    def spend_from(self, request: HttpRequest) -> None:
        self.spend(network_of(request.META.get("REMOTE_ADDR", "")))

    def spend(self, who: str) -> None:
        if not settings.RATE_LIMITS:
            return
        period, elapsed = divmod(int(time.time()), self.seconds)
        key = f"limit:{self.name}:{who}:{period}"
        if _count(key, 2 * self.seconds) > self.count:
            left = self.seconds - elapsed
            advice = gettext("Try again in %(seconds)s s.") % {"seconds": left}
            message = f"{self.refusal} {advice}"
            raise Refusal(429, "rate_limited", message, wait_seconds=left)


def _count(key: str, seconds: int) -> int:
    try:
        return 1 if cache.add(key, 1, seconds) else cache.incr(key)
    except ValueError:  # The count has just vanished, as when Redis restarts.
        return 1


def network_of(address: str) -> str:
    """The network that an address is counted under. With IPv6, one household has a whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if parsed.version == 4:
        return str(parsed)
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
