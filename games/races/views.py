from io import BytesIO

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.pages import board_data, live_page
from games.races.models import Race
from games.races.reports import report
from games.races.settling import read_race


@live_page
def race(request: HttpRequest, race_id: str) -> HttpResponse:
    """One page for the invitation, the race, its spectators and its result."""
    found, seats = read_race(race_id)
    rules, reported = found.deal.rules, report(found, seats)
    context = {
        "rules": rules,
        "race": reported,
        "category": found.terms.category,
        "has_ghost": any(racer.player.ghost for racer in reported.racers),
        "link": _link(request, race_id),
        "link_is_local": split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS,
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
