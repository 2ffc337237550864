from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from games.contests.tournaments.models import find_tournament
from games.contests.tournaments.reports import details
from games.core.pages import every_games_rules, live_page
from games.players.finding import find_account


@require_safe
@never_cache
@xframe_options_exempt
@csp_replace({"frame-ancestors": ["*"]})  # type: ignore[arg-type]
def stream(request: HttpRequest, name: str, page: str) -> HttpResponse:
    """Other sites may frame these two pages, as they hold nothing that acts for the visitor."""
    player = find_account(name)
    games = every_games_rules()
    data = {"name": player.username, "games": games, "now": timezone.now()}
    return render(request, f"streams/{page}.html", {"player": player, "data": data})


@live_page
def tournament_overlay(request: HttpRequest, tournament_id: str) -> HttpResponse:
    found = find_tournament(tournament_id)
    about = details(found, found.schedule()).model_dump(mode="json")
    data = {"tournament": about, "version": found.version, "now": timezone.now()}
    return render(request, "streams/tournament.html", {"tournament": found, "data": data})
