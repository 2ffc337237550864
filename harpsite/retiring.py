"""The chore that ends a running process once a newer release has migrated its database."""

import asyncio
import os
from datetime import datetime

from django.db.migrations.recorder import MigrationRecorder

from games.runtime.live import housekeeping, workers
from games.runtime.live.hub import hub
from games.runtime.live.sockets import sockets
from harpsite import newer_database

CHECK_SECONDS = 3


def _retire_if_outdated(now: datetime) -> None:
    """It does the stopping itself, as the server may be another program's."""
    if newer_database.report(MigrationRecorder.Migration.objects.values_list("app", "name")):
        housekeeping.stopping.set()
        try:
            if hub.loop:
                asyncio.run_coroutine_threadsafe(sockets.drain(), hub.loop).result()
            workers.stop_all()
        finally:
            os._exit(newer_database.EXIT_STATUS)


retire_if_outdated = housekeeping.every(CHECK_SECONDS, _retire_if_outdated)
