from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.contests.clubs.membership import require_organiser
from games.contests.clubs.models import INSIDERS, Club, ClubRole, Joining, find_club
from games.contests.clubs.reading import LEAGUE_FIGURES, find_season, league_of, listed_clubs
from games.contests.clubs.services import zones
from games.contests.daily.models import day_board
from games.contests.daily.starting import today
from games.core.leaderboards.reading import Ranking
from games.core.leaderboards.showing import download, page_number
from games.core.pages import find_rules, is_local, live_page, page_data, qr_code
from games.players.http_auth import visitor
from games.runtime.paging import PAGE_SIZE

LATEST_SHOWN = 10


@live_page
def clubs(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    own = player.memberships.exclude(role=ClubRole.BARRED) if player else None
    context = {
        "own": own.select_related("club").order_by("pk") if own is not None else [],
        "clubs": Paginator(listed_clubs(), PAGE_SIZE).get_page(page_number(request)),
    }
    return render(request, "clubs/clubs.html", context)


@login_required
@live_page
def edit(request: HttpRequest, club_id: str = "") -> HttpResponse:
    found = find_club(club_id) if club_id else None
    if found:
        require_organiser(found, visitor(request))
    context = {"club": found, "zones": zones().values(), "ways": Joining, "data": {"club": club_id}}
    return render(request, "clubs/edit.html", context)


@live_page
def club(request: HttpRequest, club_id: str) -> HttpResponse:
    found = find_club(club_id)
    context = _about(request, found)
    shown, series = found.tournaments.select_related("club"), found.series.order_by("pk")
    if not context["is_member"]:
        shown, series = shown.filter(listed=True), series.filter(listed=True)
    context |= {
        "coming": shown.filter(due_at__isnull=False).order_by("starts_at")[:PAGE_SIZE],
        "latest": shown.filter(state="finished").order_by("-finished_at")[:LATEST_SHOWN],
        "series": series,
    }
    return render(request, "clubs/club.html", context)


@live_page
def members(request: HttpRequest, club_id: str) -> HttpResponse:
    found = find_club(club_id)
    context = _about(request, found)
    everyone = found.members().select_related("player").order_by("-role", "pk")
    context["members"] = Paginator(everyone, PAGE_SIZE).get_page(page_number(request))
    if context["is_organiser"]:
        others = found.memberships.select_related("player").order_by("-pk")
        context["requests"] = others.filter(role=ClubRole.REQUESTED)[:PAGE_SIZE]
        context["barred"] = others.filter(role=ClubRole.BARRED)[:PAGE_SIZE]
        context["link"] = _invitation_link(request, found, found.key)
        context["link_is_local"] = is_local(request)
    return render(request, "clubs/members.html", context)


@require_safe
def qr(request: HttpRequest, club_id: str, key: str) -> HttpResponse:
    """The key is in the address, so that a browser never shows a replaced link from its cache."""
    require_organiser(found := find_club(club_id), visitor(request))
    if key != found.key:
        raise Http404
    return qr_code(_invitation_link(request, found, key))


@live_page
def league(request: HttpRequest, club_id: str, number: int | None = None) -> HttpResponse:
    season = find_season(found := find_club(club_id), number)
    page = league_of(found, season).page(page_number(request), visitor(request))
    context = {"season": season, "is_present": not season.is_closed, "page": page}
    return render(request, "clubs/league.html", _about(request, found) | context)


@live_page
def league_csv(request: HttpRequest, club_id: str, number: int) -> HttpResponse:
    season = find_season(found := find_club(club_id), number)
    return download(request, league_of(found, season), LEAGUE_FIGURES)


@live_page
def daily(request: HttpRequest, club_id: str, game: str) -> HttpResponse:
    found, rules = find_club(club_id), find_rules(game)
    ranking = Ranking(day_board(rules.key, today()), among=found.member_ids())
    context = {"rules": rules, "page": ranking.page(page_number(request), visitor(request))}
    return render(request, "clubs/daily.html", _about(request, found) | context)


def _invitation_link(request: HttpRequest, club: Club, key: str) -> str:
    return request.build_absolute_uri(f"{club.get_absolute_url()}?key={key}")


def _about(request: HttpRequest, club: Club) -> dict[str, Any]:
    """What the head of each of a club's pages shows."""
    role = club.role_of(visitor(request))
    # Chat programs often leave a full stop or a bracket on the end of a link.
    key = "".join(filter(str.isalnum, request.GET.get("key", "")))
    requests = club.memberships.filter(role=ClubRole.REQUESTED)
    return {
        "club": club,
        "role": role,
        "is_member": role in INSIDERS,
        "is_organiser": role == ClubRole.ORGANISER,
        "has_league": club.tournaments.filter(state="finished").exists(),
        "waiting": requests.count() if role == ClubRole.ORGANISER else 0,
        # Someone who is invited may look around before they join.
        "invitation": f"?key={key}" if key and role not in INSIDERS else "",
        "data": {**page_data(request), "club": club.id, "key": key},
    }
