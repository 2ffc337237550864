"""The daily backup and pruning, and the thinning of old backups."""

import logging
import os
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from django.conf import settings

from games.runtime.live import metrics

logger = logging.getLogger(__name__)

DAYS, WEEKS, MONTHS = 7, 4, 3
_NAME = "harp-{}.jsonl.gz"


def backup_of(day: date, folder: Path) -> Path:
    return folder / _NAME.format(day)


def days_backed_up(folder: Path) -> list[date]:
    """Oldest first. A file of any other name is not one of these, and is never deleted."""
    days = []
    for file in folder.glob(_NAME.format("????-??-??")):
        with suppress(ValueError):
            days.append(date.fromisoformat(file.name[5:15]))
    return sorted(days)


def worth_keeping(days: Iterable[date]) -> set[date]:
    """The last few, and the first of each of the last few weeks and months that have any."""
    newest_first = sorted(days, reverse=True)
    weekly = {day.isocalendar()[:2]: day for day in newest_first}
    monthly = {(day.year, day.month): day for day in newest_first}
    return {*newest_first[:DAYS], *[*weekly.values()][:WEEKS], *[*monthly.values()][:MONTHS]}


def stamp() -> Path:
    """It holds the last day on which upkeep succeeded."""
    return Path(settings.DATA_DIR) / "kept-up"


def is_done(day: date) -> bool:
    is_backed_up = not settings.BACKUP_DIR or backup_of(day, settings.BACKUP_DIR).exists()
    return is_backed_up and stamp().exists() and stamp().read_text() == str(day)


def keep_up(now: datetime) -> None:
    """The chore. The work has a process of its own, so that no move waits for it."""
    if not (settings.BACKUP_DIR or settings.PRUNE_DAYS) or is_done(now.date()):
        return
    command = ["nice"] * (os.name == "posix") + [sys.executable, "-m", "harpsite", "upkeep"]
    if (done := subprocess.run(command, capture_output=True, text=True)).returncode:
        logger.error(
            "The daily upkeep failed, and is tried again in an hour: %s", done.stderr.strip()
        )
        metrics.CHORE_FAILURES.inc()
