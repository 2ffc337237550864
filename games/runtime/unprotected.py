from typing import TypeVar

from django.db.models import PROTECT, Exists, Model, OuterRef, QuerySet

_Row = TypeVar("_Row", bound=Model)


def unprotected(rows: QuerySet[_Row]) -> QuerySet[_Row]:
    """Those of `rows` that no other row, of any app, protects from deletion."""
    for relation in rows.model._meta.related_objects:
        if relation.on_delete is PROTECT:
            referring = relation.field.model._base_manager
            rows = rows.exclude(Exists(referring.filter(**{relation.field.name: OuterRef("pk")})))
    return rows
