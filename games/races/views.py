from io import BytesIO

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.plays.page_data import board_data
from games.races.models import Race
from games.races.reports import report
from games.races.settling import settled_race
from games.refusals import NotFound


@require_safe
@never_cache
@ensure_csrf_cookie
def race(request: HttpRequest, race_id: str) -> HttpResponse:
    """One page for the invitation, the race, its spectators and its result."""
    try:
        found = settled_race(race_id)
    except NotFound:
        raise Http404 from None
    rules, reported = found.deal.rules, report(found)
    context = {
        "rules": rules,
        "race": reported,
        "link": _link(request, race_id),
        "data": {**board_data(request, rules), "race": reported.model_dump(mode="json")},
    }
    return render(request, "races/race.html", context)


@require_safe
@cache_control(private=True, max_age=24 * 60 * 60)
def qr_code(request: HttpRequest, race_id: str) -> HttpResponse:
    image = BytesIO()
    code = segno.make_qr(_link(request, get_object_or_404(Race, pk=race_id).id))
    code.save(image, kind="svg", dark="#0d2b31", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


def _link(request: HttpRequest, race_id: str) -> str:
    return request.build_absolute_uri(reverse("race", args=[race_id]))
