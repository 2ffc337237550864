from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.contests.clubs.membership import require_organiser
from games.contests.clubs.models import INSIDERS, find_club
from games.contests.tournaments import calendars, downloads, listing, page_parts, reports
from games.contests.tournaments.entering import entrant_of
from games.contests.tournaments.models import (
    MOST_ROUNDS,
    EntrantState,
    Tournament,
    find_tournament,
)
from games.core.leaderboards.showing import page_number
from games.core.pages import board_data, is_local, live_page, page_data, qr_code
from games.players.http_auth import visitor
from games.runtime.paging import PAGE_SIZE

LATELY_SHOWN = 10
NOTICES_UP_TO = 200
"""In a larger tournament the board opens no socket for invitations, which spares the site."""


@live_page
def tournaments(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    own = listing.awaiting(player) if player else []
    context = {
        "own": own,
        "coming": [each for each in listing.coming() if each not in own],
        "placings": listing.placings(player, player, LATELY_SHOWN) if player else [],
        "finished": listing.lately_finished(LATELY_SHOWN),
    }
    return render(request, "tournaments/tournaments.html", context)


@live_page
def new(request: HttpRequest) -> HttpResponse:
    club = find_club(club_id) if (club_id := request.GET.get("club")) else None
    if club:
        require_organiser(club, visitor(request))
    data = {**page_data(request), "club": club_id, "zone": club.zone if club else None}
    context = {"club": club, "round_counts": range(1, MOST_ROUNDS + 1), "data": data}
    return render(request, "tournaments/new.html", context)


@live_page
def tournament(request: HttpRequest, tournament_id: str) -> HttpResponse:
    found, player = find_tournament(tournament_id), visitor(request)
    context = _about(request, found)
    role, entrant = found.club.role_of(player) if found.club else None, entrant_of(found, player)
    context |= page_parts.context_of(found, context["rounds"], player, page_number(request))
    context["needs_membership"] = found.club and found.members_only and role not in INSIDERS
    context["entrant"] = entrant
    if entrant:
        scored = entrant.plays.filter(place__isnull=False).select_related("round")
        context["own_rounds"] = scored.order_by("round__number")
    context["data"] |= {**page_data(request), "own_state": entrant and entrant.state}
    return render(request, "tournaments/tournament.html", context)


@live_page
def play(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """The page that carries an entrant from round to round."""
    found = find_tournament(tournament_id)
    entrant = entrant_of(found, visitor(request))
    if entrant is None or entrant.state in (EntrantState.WITHDRAWN, EntrantState.REMOVED):
        return redirect(found)
    context: dict[str, Any] = _about(request, found) | {"rules": found.terms.rules}
    context["is_small"] = not found.entrants.all()[NOTICES_UP_TO:].exists()
    context["data"] |= board_data(request, found.terms.rules)
    return render(request, "tournaments/play.html", context)


@live_page
def projector(request: HttpRequest, tournament_id: str) -> HttpResponse:
    context = _about(request, found := find_tournament(tournament_id))
    context["data"] |= board_data(request, found.terms.rules)
    return render(request, "tournaments/projector.html", context)


@live_page
def one_round(request: HttpRequest, tournament_id: str, number: int) -> HttpResponse:
    found = find_tournament(tournament_id)
    round = reports.find_round(found, number)
    context = {
        "tournament": found,
        "round": reports.round_report(found, round, page_number(request), PAGE_SIZE),
    }
    return render(request, "tournaments/round.html", context)


@live_page
def results(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return downloads.results(request, find_tournament(tournament_id))


@require_safe
def qr(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return qr_code(request.build_absolute_uri(find_tournament(tournament_id).get_absolute_url()))


@require_safe
def site_calendar(request: HttpRequest) -> HttpResponse:
    return calendars.feed(
        request, gettext("Harp tournaments"), Tournament.objects.filter(listed=True)
    )


@require_safe
def own_calendar(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return calendars.single(request, find_tournament(tournament_id))


@require_safe
def club_calendar(request: HttpRequest, club_id: str) -> HttpResponse:
    """A calendar program has no login, so the members' link carries a key of its own."""
    club = find_club(club_id)
    held, series = club.tournaments.all(), club.series.all()
    if not constant_time_compare(request.GET.get("key", ""), club.calendar_key):
        held, series = held.filter(listed=True), series.filter(listed=True)
    return calendars.feed(request, club.title, held, series)


def _about(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    rounds = tournament.schedule()
    about = reports.details(tournament, rounds).model_dump(mode="json")
    return {
        "tournament": tournament,
        "rounds": rounds,
        "category": tournament.terms.category,
        "is_organiser": visitor(request) in tournament.organisers(),
        "link": request.build_absolute_uri(tournament.get_absolute_url()),
        "link_is_local": is_local(request),
        "data": {"tournament": about, "version": tournament.version},
    }
