"""The pages of the API's lists."""

from math import ceil
from typing import Annotated, TypeVar

from django.db.models import Model, QuerySet
from ninja import Query
from pydantic import BaseModel

PAGE_SIZE = 50
API_PAGE_SIZE = 200
"""How many standings the API gives at once."""

PageNumber = Annotated[int, Query(ge=1, le=10**6)]

_Row = TypeVar("_Row", bound=Model)


class Paged(BaseModel):
    total: int
    page: int
    pages: int


def page_of(
    rows: QuerySet[_Row], number: int, size: int = PAGE_SIZE
) -> tuple[list[_Row], dict[str, int]]:
    """The rows of a page, and the fields of `Paged`. A page past the end is empty."""
    total, start = rows.count(), (number - 1) * size
    paging = {"total": total, "page": number, "pages": max(1, ceil(total / size))}
    return list(rows[start : start + size]), paging
