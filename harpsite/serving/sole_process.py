"""Without Redis a process cannot hear of others' unstored moves, so it must be the only one."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from datetime import timedelta
from functools import cache

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone
from filelock import FileLock, Timeout

from games.core.plays.models import ServerProcess
from games.core.plays.watermarks import MISSED_BEATS
from harpsite import postgres
from harpsite.database import database_name

PATIENCE_SECONDS = 6
"""The process that this one replaces may still be stopping."""


@cache  # It keeps the lock for as long as the process lives.
def refuse_to_share_without_redis() -> object:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(Timeout, BlockingIOError), ExitStack() as lock:
            lock.enter_context(_lock())
            if settings.REDIS_URL:
                return None  # It needs only to know that no process is serving alone.
            if not _others_use_redis():
                return lock.pop_all()
        time.sleep(0.2)
    raise CommandError(
        f"Another process is serving {database_name()}. Stop it, or give them all one REDIS_URL. "
        "Without that, each would decide results while the other still held moves."
    )


@contextmanager
def with_no_server() -> Iterator[None]:
    """For work that replaces the database. No server can start meanwhile."""
    with ExitStack() as lock:
        try:
            lock.enter_context(_lock())
            is_served = _others_use_redis()
        except (Timeout, BlockingIOError):
            is_served = True
        if is_served:
            raise CommandError(f"A server is using {database_name()}. Stop it first.")
        yield


def _lock() -> AbstractContextManager[object]:
    """Either kind ends with the process that holds it, however that ends."""
    if connection.vendor == "postgresql":
        return postgres.serving_alone()
    return FileLock(f"{database_name()}-serving", blocking=False, thread_local=False)


def _others_use_redis() -> bool:
    lately = timezone.now() - timedelta(seconds=MISSED_BEATS)
    has_table = ServerProcess._meta.db_table in connection.introspection.table_names()
    return has_table and ServerProcess.objects.filter(beat_at__gt=lately).exists()
