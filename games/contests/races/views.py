from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.contests.races.models import Race
from games.contests.races.reports import report
from games.contests.races.settling import read_race
from games.core.pages import board_data, is_local, live_page, qr_code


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
        "link_is_local": is_local(request),
        "data": {**board_data(request, rules), "race": reported.model_dump(mode="json")},
    }
    return render(request, "races/race.html", context)


@require_safe
def qr(request: HttpRequest, race_id: str) -> HttpResponse:
    return qr_code(_link(request, get_object_or_404(Race, pk=race_id).id))


def _link(request: HttpRequest, race_id: str) -> str:
    return request.build_absolute_uri(reverse("race", args=[race_id]))
