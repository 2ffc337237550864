"""The addresses of pages and sockets, and what each variable part of an address may hold."""

import re

from channels.routing import URLRouter
from django.urls import URLResolver, get_resolver

# A converter is described by which of these it matches, as its name and its regex are private.
_SAMPLES = ("7", "2026-01-05", "a-slug_1", "Zoë .+@")


def pages():
    """Each address with a `*` for each variable part, those parts' converters, and the view."""
    return walk(get_resolver().url_patterns)


def sockets():
    """The same for sockets, without the last route, which refuses every unknown address."""
    from harpsite import routing

    return [route for route in walk(routing.sockets.routes) if route[0] != "/"]


def walk(patterns, prefix="/", converters=()):
    for route in patterns:
        address = prefix + re.sub(r"\(\?P<[^)]+\)|<[^>]+>", "*", str(route.pattern)).strip("^$")
        found = (*converters, *route.pattern.converters.values())
        if isinstance(route, URLResolver) and route.app_name == "admin":
            # The admin's inner addresses follow the tables, which are not public.
            yield address, found, None
        elif isinstance(route, URLResolver):
            yield from walk(route.url_patterns, address, found)
        elif isinstance(route.callback, URLRouter):
            yield from walk(route.callback.routes, address, found)
        else:
            yield address, found, route.callback


def describe():
    return describe_routes([*pages(), *sockets()])


def describe_routes(routes):
    described = {}
    for address, converters, _ in routes:
        matched = described.setdefault(address, set())
        for number, converter in enumerate(converters, 1):
            samples = (sample for sample in _SAMPLES if re.fullmatch(converter.regex, sample))
            matched.update(f"{sample} as part {number}" for sample in samples)
    return {address: sorted(matched) for address, matched in described.items()}


def breaks(released, current):
    for address, samples in released.items():
        if address not in current:
            yield f"{address} is gone"
        else:
            yield from (f"{address} refuses {s}" for s in samples if s not in current[address])
