"""Reading an operator's variables. An empty one counts as unset, and a bad one is named."""

import os
import re
from collections.abc import Callable
from typing import TypeVar

from django.core.exceptions import ImproperlyConfigured

_Value = TypeVar("_Value")

_SWITCH = {"on": True, "true": True, "yes": True, "1": True}
_SWITCH |= {"off": False, "false": False, "no": False, "0": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def parsed(name: str, parse: Callable[[str], _Value], form: str, default: str = "") -> _Value:
    """The value is not repeated in a refusal, as it may hold a password."""
    try:
        return parse(text(name, default))
    except (ValueError, KeyError, ImproperlyConfigured):
        raise ImproperlyConfigured(f"{name} must be {form}.") from None


def address(name: str, parse: Callable[[str], _Value], form: str, default: str = "") -> _Value:
    """A service's URL. With `/`, `?` or `#` in it, a password would be taken for the host."""
    # A port, a database and then an option that holds `@` is no such password.
    if re.match(r"[^/]*//[^/?#@]*:(?!\d+/[^/?#@]*\?\w+=)[^/?#@]*[/?#].*@", text(name)):
        raise ImproperlyConfigured(
            f"The password in {name} must have %2F for /, %3F for ? and %23 for #."
        )
    try:
        return parsed(name, parse, form, default)
    except ImproperlyConfigured:
        if re.search(r"[][].*@", text(name)):
            message = f"The password in {name} must have %5B for [ and %5D for ]."
            raise ImproperlyConfigured(message) from None
        raise


def redis_address(url: str) -> str:
    """The library finds a wrong option only as it makes a connection. This opens none."""
    if url:
        import redis  # It is slow to import, and most commands do not need it.

        try:
            redis.ConnectionPool.from_url(url).make_connection()
        except (TypeError, redis.RedisError) as error:
            raise ValueError from error
    return url


def switch(name: str, default: str) -> bool:
    return parsed(name, lambda word: _SWITCH[word.lower()], "on or off", default)


def whole_number(name: str, default: int, least: int, most: int | None = None) -> int:
    form = f"a whole number, at least {least}" + (f" and at most {most}" if most else "")
    if (number := parsed(name, int, form, str(default))) < least or (most and number > most):
        raise ImproperlyConfigured(f"{name} must be {form}.")
    return number


def items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def hosts(name: str) -> list[str]:
    """Each with its port, if it has one. A pasted address gives its host."""
    return [item.split("://")[-1].partition("/")[0] or item for item in items(name)]


def domain(typed: str) -> str:
    """A host's name as a browser sends it, with any port. A pasted address gives its name."""
    name, colon, port = typed.split("://")[-1].rstrip("/").lower().partition(":")
    name = name.rstrip(".").encode("idna").decode()
    if typed and not re.fullmatch(r"[a-z0-9][a-z0-9.-]*(:\d+)?", name + colon + port):
        raise ValueError
    if port and not 0 < int(port) < 65536:
        raise ValueError
    return name if port in ("", "443") else f"{name}:{port}"


def some_of(name: str, choices: tuple[str, ...]) -> list[str]:
    """All of them, unless the variable names some."""
    chosen = [item.lower() for item in items(name)] or list(choices)
    if not set(chosen) <= set(choices):
        raise ImproperlyConfigured(f"{name} must be some of: {', '.join(choices)}.")
    return chosen


def week(name: str, choices: tuple[str, ...], default: str) -> list[str]:
    """A choice for each day, from Monday. A single one stands for all seven."""
    days = [day.lower() for day in items(name)] or default.split()
    if len(days) not in (1, 7) or not set(days) <= set(choices):
        raise ImproperlyConfigured(f"{name} must be one or seven of: {', '.join(choices)}.")
    return days * (7 // len(days))
