"""Tries each thing that a running site depends on. A check gives a line, or raises its fault."""

import asyncio
import os
from collections.abc import Callable, Iterator
from datetime import timedelta
from urllib.parse import unquote, urlsplit

import aiohttp
import redis
from django.conf import settings
from django.core.mail import get_connection
from django.db import Error as DatabaseError
from django.utils import timezone

from games.runtime.jobs.claims import failing
from harpsite.database import NO_SITE, database_name, explain, has_site, lacks_migrations
from harpsite.logs import discreet
from harpsite.readiness import database_state
from harpsite.upkeep import days_backed_up

PATIENCE_SECONDS = 10
_FORGED = "192.0.2.77"
_TIMEOUT = aiohttp.ClientTimeout(total=PATIENCE_SECONDS)


class Fault(Exception):
    pass


def diagnose(site: str) -> Iterator[tuple[str, bool, str]]:
    """Each check's name, whether it passed, and what it found."""
    checks: dict[str, Callable[[], str]] = {
        "Database": _database,
        "Jobs": _jobs,
        "Redis": _redis,
        "Mail": _mail,
        "Proxy": lambda: asyncio.run(_proxy(site)),
        "Socket": lambda: asyncio.run(_socket(site)),
        "Backups": _backups,
    }
    for name, check in checks.items():
        try:
            yield name, True, check()
        except (Fault, OSError, ValueError, redis.RedisError, aiohttp.ClientError) as error:
            yield name, False, _without_passwords(str(error) or "It did not answer in time.")


def _without_passwords(text: str) -> str:
    for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        if password := urlsplit(os.environ.get(name, "")).password:
            text = text.replace(password, "[hidden]").replace(unquote(password), "[hidden]")
    return " ".join(discreet(text).split())


def _database() -> str:
    try:
        if not has_site():
            raise Fault(NO_SITE.format(database_name()))
        if lacks_migrations():
            raise Fault("It is of an older release. Start the server, to upgrade it.")
        if database_state() != "ok":
            raise Fault(f"{database_name()} takes no write. Is its disk full?")
    except DatabaseError as error:
        raise Fault(explain(error)) from None
    return f"{database_name()} takes writes."


def _jobs() -> str:
    try:
        count = failing().count()
    except DatabaseError:
        raise Fault("They cannot be read without the database.") from None
    if count:
        raise Fault(f"Jobs that keep failing: {count}. `harpsite jobs` lists them.")
    return "None is failing."


def _redis() -> str:
    if not settings.REDIS_URL:
        return "None is set, so the site is one process."
    with redis.from_url(settings.REDIS_URL, socket_timeout=PATIENCE_SECONDS) as server:
        server.publish("harp:diagnose", "")
    return "It takes broadcasts."


def _mail() -> str:
    if not settings.MAIL_IS_SET:
        return "None is set, so passwords cannot be reset by mail."
    try:
        with get_connection():
            pass
    except OSError as error:
        raise Fault(f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}: {error}") from None
    if settings.DEFAULT_FROM_EMAIL.endswith("@localhost"):
        raise Fault("The server answers, but HARP_MAIL_FROM is not set, so mail may be refused.")
    return "The server lets Harp in. `harpsite sendtestemail ADDRESS` sends a mail."


async def _proxy(site: str) -> str:
    async with aiohttp.ClientSession(timeout=_TIMEOUT) as browser:
        plain = await _as_seen(browser, site, {})
        forged = await _as_seen(browser, site, {"X-Forwarded-For": _FORGED})
        async with browser.get(f"{site}/robots.txt", allow_redirects=False) as answer:
            is_public = answer.headers.get("Location", "").startswith("https:")
    if not settings.PUBLIC_URL and is_public:
        raise Fault("The server is public, but this command lacks its settings. Give it the same.")
    if not settings.PUBLIC_URL:
        return "None is set, so the site is not public."
    if not plain["forwarded_for"]:
        raise Fault("It sends no X-Forwarded-For, so all visitors share one network's limits.")
    if not plain["https"]:
        raise Fault(
            f"Harp does not see https from {plain['address']}. The proxy must send "
            "X-Forwarded-Proto, and be in HARP_TRUSTED_PROXIES or counted in HARP_PROXY_HOPS."
        )
    if forged["address"] == _FORGED:
        raise Fault("A visitor can forge their address. Harp trusts more proxies than there are.")
    if plain["host"] != urlsplit(site).netloc:
        raise Fault(f"It changes the Host header to {plain['host']}, so links would lead there.")
    return f"Harp sees https, and this machine as {plain['address']}."


async def _as_seen(
    browser: aiohttp.ClientSession, site: str, headers: dict[str, str]
) -> dict[str, object]:
    async with browser.get(f"{site}/clientz", headers=headers, allow_redirects=False) as answer:
        if answer.status != 200 or answer.content_type != "application/json":
            raise Fault(f"{site} answers {answer.status}, and not as Harp. Is the server running?")
        return dict(await answer.json())


async def _socket(site: str) -> str:
    async with aiohttp.ClientSession(timeout=_TIMEOUT) as browser:
        try:
            async with browser.ws_connect(f"{site}/ws/v1/lobby", origin=site) as socket:
                first = await socket.receive(PATIENCE_SECONDS)
        except aiohttp.WSServerHandshakeError as error:
            raise Fault(
                f"It is refused with {error.status}. Does the proxy pass WebSockets?"
            ) from None
    if first.type != aiohttp.WSMsgType.TEXT or first.json()["type"] == "error":
        raise Fault(f"It opens, but gives {first.data}.")
    return "It opens, and gets its first frame."


def _backups() -> str:
    if not settings.BACKUP_DIR:
        return "Harp makes none by itself, as HARP_BACKUP_DIR is not set."
    days = days_backed_up(settings.BACKUP_DIR)
    if not days or days[-1] < timezone.now().date() - timedelta(days=1):
        raise Fault(f"{settings.BACKUP_DIR} has no recent one. `harpsite upkeep` says why.")
    return f"The last in {settings.BACKUP_DIR} is of {days[-1]}."
