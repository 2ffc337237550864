"""Whether this process could store a move now."""

import shutil
import time
from pathlib import Path
from typing import Literal

from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from games.core.plays.storage import writer
from harpsite.models import WriteProbe

LEAST_FREE_BYTES = 16 * 1024 * 1024
DISTRUST_SECONDS = 10
"""How long a failure to store moves counts, if no later batch has been stored."""
PROBE_SECONDS = 1

_probed_at = -float("inf")


def database_state() -> Literal["ok", "away", "cannot_write"]:
    try:
        WriteProbe.objects.exists()
    except DatabaseError:
        return "away"
    has_failed = writer.failed_at and time.monotonic() - writer.failed_at < DISTRUST_SECONDS
    return "cannot_write" if has_failed or _disk_is_full() or not _takes_a_write() else "ok"


def _disk_is_full() -> bool:
    """A small write can still fit in SQLite's own files, when the disk has no room for more."""
    if connection.vendor != "sqlite":
        return False
    folder = Path(connection.settings_dict["NAME"]).parent
    return shutil.disk_usage(folder).free < LEAST_FREE_BYTES


def _takes_a_write() -> bool:
    global _probed_at
    # Anyone may ask for `/readyz`, so asking must not be a way to make many writes.
    if time.monotonic() - _probed_at >= PROBE_SECONDS:
        try:
            WriteProbe.objects.update_or_create(pk=1, defaults={"written_at": timezone.now()})
        except DatabaseError:
            return False
        _probed_at = time.monotonic()
    return True
