"""Queries whose SQL is built once. For a simple read, building it is most of the ORM's cost.

Django has no public way to do this, so this module replaces methods of its SQL compiler. Django
is pinned to one feature release, and `tests/test_prepared.py` fails if those methods change.
"""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.query import ModelIterable

_Row = TypeVar("_Row", bound=Model)

_PLACEHOLDER = "(the key)"


class Prepared(Generic[_Row]):
    """The queryset that `query` makes of a text key, compiled once and run for any key."""

    def __init__(self, query: Callable[[str], QuerySet[_Row]]) -> None:
        self._query = query

    def all(self, key: str = "") -> list[_Row]:
        template, compiler, sql, values, converters = self._compiled
        rows: Any = template.all()
        compiler = copy(compiler)
        compiler.connection = connections[template.db]  # Each thread has its own connection.
        compiler.as_sql = lambda: (sql, [key if v == _PLACEHOLDER else v for v in values])
        compiler.get_converters = lambda columns: converters
        rows.query.get_compiler = lambda using: compiler
        return list(ModelIterable(rows))

    def first(self, key: str = "") -> _Row | None:
        return next(iter(self.all(key)), None)

    @cached_property
    def _compiled(self) -> tuple[QuerySet[_Row], Any, str, Any, Any]:
        template = self._query(_PLACEHOLDER)
        compiler = template.all().query.get_compiler(template.db)
        sql, values = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        return template, compiler, sql, values, converters


def save_fields(row: Model, *names: str) -> None:
    """The same as `row.save(update_fields=names)`, at a third of the cost and with no signals."""
    meta, connection = row._meta, connections[DEFAULT_DB_ALIAS]
    fields: list[Any] = [meta.get_field(name) for name in names] + [meta.pk]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    *changed, key = (f"{connection.ops.quote_name(field.column)} = %s" for field in fields)
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {meta.db_table} SET {', '.join(changed)} WHERE {key}", values)
