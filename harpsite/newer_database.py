"""Finds out whether a newer release has migrated the database.

This code could misread the new tables, or store something that the new release would misread.
"""

import logging
import sys
from collections.abc import Iterable
from functools import cache

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from harpsite.database import database_name

logger = logging.getLogger(__name__)

EXIT_STATUS = 3
"""Uvicorn and gunicorn also take this status to mean that starting again would not help."""


def refuse_to_start() -> None:
    if report(MigrationRecorder(connection).applied_migrations()):
        sys.exit(EXIT_STATUS)


def report(applied: Iterable[tuple[str, str]]) -> bool:
    """Log it if any of these migrations is unknown to this release, and return whether one is."""
    if unknown := set(applied) - _known_migrations():
        logger.critical(
            "%s was upgraded by a newer release of Harp, with the migration %s. This process is "
            "older, so it stops. Install that release, or restore a backup from before it.",
            database_name(),
            ".".join(min(unknown)),
        )
    return bool(unknown)


@cache
def _known_migrations() -> set[tuple[str, str]]:
    """Read once, as an upgrade replaces the files under a process that is still running."""
    on_disk = MigrationLoader(None).disk_migrations
    return {*on_disk, *(key for migration in on_disk.values() for key in migration.replaces)}
