"""What every leaderboard's page and download have in common."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from django.http import Http404, HttpRequest, HttpResponse

from games.core.leaderboards.reading import Ranking
from games.runtime.live.limits import Limit
from games.runtime.live.threads import heavy_turn

DOWNLOADS = Limit("downloads", 60)
ROWS_A_DOWNLOAD = 5000
"""Each so many rows count as one more download."""

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-. ]?\d",
    re.IGNORECASE,
)


def page_number(request: HttpRequest) -> int:
    typed = request.GET.get("page", "1")
    if not re.fullmatch("[1-9][0-9]{0,6}", typed):
        raise Http404
    return int(typed)


def as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def download(request: HttpRequest, ranking: Ranking, figures: Sequence[str]) -> HttpResponse:
    rows = (
        [place, as_text(name), *(shown[figure] for figure in figures)]
        for place, name, shown in ranking.every_name()
    )
    return as_csv(request, ranking.id, ["place", "name", *figures], rows, ranking.total)


def as_csv(
    request: HttpRequest, name: str, head: list[str], rows: Iterable[list[object]], size: int
) -> HttpResponse:
    """`rows` are read when it is this caller's turn. `size` is about how many there are to read."""
    DOWNLOADS.spend_from(request, 1 + size // ROWS_A_DOWNLOAD)
    text = StringIO()
    sheet = csv.writer(text)
    sheet.writerow(head)
    with heavy_turn(size):
        sheet.writerows(rows)
    response = HttpResponse(text.getvalue(), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{name}.csv"'
    return response
