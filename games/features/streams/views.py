from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from games.core.pages import every_games_rules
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
