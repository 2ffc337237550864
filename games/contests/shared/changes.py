"""A change to a contest: it is locked, altered, given its next due time, and then announced."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, Self

from django.db import transaction
from django.utils import timezone

from games.contests.shared import clock
from games.runtime.live import housekeeping

_BEFORE_THE_NEXT_LOOK = timedelta(seconds=housekeeping.TICK_SECONDS)


class Change:
    """A subclass is made from a key, and locks that contest's row. The row is saved at the end."""

    def __init__(self, row: Any) -> None:
        """`row` is a model with a `version` and a `due_at`."""
        self.made = False
        """Set this if anything that a page shows has changed."""
        self._row, self._before = row, dict(vars(row))

    @classmethod
    @contextmanager
    def of(cls, key: str) -> Iterator[Self]:
        """Do not nest two changes of one contest, as the outer would save what it read first."""
        with transaction.atomic():
            yield (change := cls(key))
            change._save()

    def next_due(self, now: datetime) -> datetime | None:
        """When the contest next changes if nobody acts."""
        raise NotImplementedError

    def announce(self) -> None:
        """Tell its sockets. This is called after the commit, if the change was `made`."""
        raise NotImplementedError

    def _save(self) -> None:
        row, now = self._row, timezone.now()
        if row.pk:  # A row that was deleted has none.
            row.version += self.made
            row.due_at = self.next_due(now)
            names = (field.attname for field in row._meta.concrete_fields)
            row.save(update_fields=[n for n in names if vars(row)[n] != self._before[n]])
        if self.made:
            transaction.on_commit(self.announce)
        if row.due_at and row.due_at < now + _BEFORE_THE_NEXT_LOOK:
            transaction.on_commit(lambda: housekeeping.wake(clock.THREAD))
