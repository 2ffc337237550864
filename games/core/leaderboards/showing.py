"""What every leaderboard's page and download have in common."""

import re
from collections.abc import Iterable, Sequence

from django.http import Http404, HttpRequest, HttpResponse

from games.core.leaderboards import spreadsheets
from games.core.leaderboards.reading import Ranking
from games.runtime.live.limits import Limit
from games.runtime.live.threads import heavy_turn

DOWNLOADS = Limit("downloads", 60)
ROWS_A_DOWNLOAD = 5000
"""Each so many rows count as one more download."""


def page_number(request: HttpRequest) -> int:
    typed = request.GET.get("page", "1")
    if not re.fullmatch("[1-9][0-9]{0,6}", typed):
        raise Http404
    return int(typed)


def download(request: HttpRequest, ranking: Ranking, figures: Sequence[str]) -> HttpResponse:
    rows = (
        [place, name, *(shown[figure] for figure in figures)]
        for place, name, shown in ranking.every_name()
    )
    return as_csv(request, ranking.id, ["place", "name", *figures], rows, ranking.total)


def as_csv(
    request: HttpRequest, name: str, head: list[str], rows: Iterable[list[object]], size: int
) -> HttpResponse:
    """`rows` are read when it is this caller's turn. `size` is about how many there are to read."""
    DOWNLOADS.spend_from(request, 1 + size // ROWS_A_DOWNLOAD)
    with heavy_turn(size):
        text = spreadsheets.write(head, rows, spreadsheets.separator_for(request))
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return HttpResponse(text, content_type="text/csv; charset=utf-8", headers=headers)
