"""Working on many rows, a bounded number at a time."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet

_Row = TypeVar("_Row", bound=Model)
_Key = TypeVar("_Key", str, int)

_ROWS_A_STATEMENT = 1000


def in_chunks(ids: Iterable[_Key], size: int = 500) -> Iterator[list[_Key]]:
    """Split ids into short lists, as databases limit the values in one statement."""
    listed = list(ids)
    return (listed[start : start + size] for start in range(0, len(listed), size))


def execute_for_rows(statement: str, rows: Sequence[Sequence[Any]], *first: Any) -> int:
    """Run plain SQL with `rows` in place of its `{rows}`, and return how many rows it changed.

    The ORM's bulk methods cost ten times as much, which matters inside a write transaction.
    """
    changed, connection = 0, connections[DEFAULT_DB_ALIAS]
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        values = [*first, *chain.from_iterable(some)]
        if connection.vendor == "sqlite" and connection.in_atomic_block:
            # Django's cursor rewrites every placeholder, which costs more than SQLite's own work.
            sql = statement.replace("%s", "?").format(rows=_marks("?", some))
            with connection.wrap_database_errors:
                changed += connection.connection.execute(sql, values).rowcount
        else:
            with connection.cursor() as cursor:
                cursor.execute(statement.format(rows=_marks("%s", some)), values)
                changed += cursor.rowcount
    return changed


def _marks(placeholder: str, rows: Sequence[Sequence[Any]]) -> str:
    return ",".join([f"({','.join([placeholder] * len(rows[0]))})"] * len(rows))


def fetch_for_keys(statement: str, keys: Sequence[str | int], *first: Any, width: int) -> list[Any]:
    """Run a plain query with `keys` in place of its `{keys}`, and return its rows of raw values.

    SQLite gives up the interpreter's lock for each row, and on a busy site getting it back is slow.
    So there the rows, of `width` columns each, come back as one JSON value.
    """
    if not keys:
        return []
    connection = connections[DEFAULT_DB_ALIAS]
    sql = statement.format(keys=",".join(["%s"] * len(keys)))
    with connection.cursor() as cursor:
        if connection.vendor != "sqlite":
            cursor.execute(sql, [*first, *keys])
            return list(cursor.fetchall())
        columns = ",".join(f"c{number}" for number in range(width))
        gather = f"SELECT json_group_array(json_array({columns})) FROM found"
        cursor.execute(f"WITH found({columns}) AS ({sql}) {gather}", [*first, *keys])
        return list(json.loads(cursor.fetchone()[0]))


def only_row(rows: QuerySet[_Row]) -> _Row | None:
    """The row that a unique key finds. Use this for a key of several columns, and not `first`.

    That orders by the primary key, and PostgreSQL may then walk the whole table in that order.
    """
    return next(iter(rows), None)
