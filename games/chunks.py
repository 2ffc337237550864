"""Working on many rows, a bounded number at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from django.db import connection

_ROWS_A_STATEMENT = 1000


def in_chunks(ids: Iterable[str], size: int = 500) -> Iterator[list[str]]:
    """Split ids into short lists, as databases limit the values in one statement."""
    listed = list(ids)
    return (listed[start : start + size] for start in range(0, len(listed), size))


def execute_for_rows(statement: str, rows: Sequence[Sequence[Any]], *first: Any) -> int:
    """Run plain SQL with `rows` in place of its `{rows}`, and return how many rows it changed.

    The ORM's bulk methods cost ten times as much, which matters inside a write transaction.
    """
    changed = 0
    with connection.cursor() as cursor:
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[start : start + _ROWS_A_STATEMENT]
            marks = ",".join([f"({','.join(['%s'] * len(some[0]))})"] * len(some))
            cursor.execute(statement.format(rows=marks), [*first, *chain.from_iterable(some)])
            changed += cursor.rowcount
    return changed
