"""Queries whose SQL is built once. Building it is most of the cost of reading a few rows."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model, QuerySet
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

_Row = TypeVar("_Row", bound=Model)
_ANY_KEY = "any key"


class Prepared(Generic[_Row]):
    """Finds what the queryset would. `rows` filters by a text key, and has no annotations."""

    def __init__(self, rows: Callable[[str], QuerySet[_Row]]) -> None:
        self._rows = rows

    @cached_property
    def _plan(self) -> tuple[Any, ...]:
        compiler: Any = self._rows(_ANY_KEY).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, values = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        names = [columns[index].target.attname for index in compiler.klass_info["select_fields"]]
        related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)
        return compiler, sql, values, compiler.get_converters(columns), names, related

    def all(self, key: str) -> list[_Row]:
        compiler, sql, values, converters, names, related = self._plan
        with connection.cursor() as cursor:
            cursor.execute(sql, [key if value == _ANY_KEY else value for value in values])
            rows = cursor.fetchall()
        found = []
        for row in compiler.apply_converters(rows, converters):
            found.append(compiler.query.model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)]))
            for relation in related:
                relation.populate(row, found[-1])
        return found

    def one(self, key: str) -> _Row | None:
        return next(iter(self.all(key)), None)
