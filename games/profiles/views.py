from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from games.bots.challenges import challenges_to
from games.daily.starting import today
from games.leaderboards.showing import page_number
from games.pages import live_page
from games.players.http_auth import visitor
from games.players.models import Player
from games.plays.visibility import shown_on_profile
from games.profiles.charts import calendar
from games.profiles.own_games import finished, unfinished
from games.profiles.statistics import summaries
from games.ratings.history import rivalries

PLAYS_A_PAGE = 20


@live_page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player, reader = get_object_or_404(Player, username__iexact=name), visitor(request)
    is_own = reader == player
    history = shown_on_profile(player, reader).filter(seq__gt=0).order_by("-created_at")
    plays = history.select_related("deal", "seat__race", "rating_change", "attempt")
    context = {
        "player": player,
        "is_own": is_own,
        "summaries": summaries(player, today()),
        "calendar": calendar(player, today()),
        "rivalries": rivalries(player, first=reader),
        "challenges": challenges_to(player, most=8) if is_own else [],
        "plays": Paginator(plays, PLAYS_A_PAGE).get_page(page_number(request)),
    }
    return render(request, "profiles/profile.html", context)


@live_page
def own_games(request: HttpRequest) -> HttpResponse:
    """Guests have no profile, so this is every player's list of their own games."""
    context: dict[str, object] = {}
    if player := visitor(request):
        pages = Paginator(unfinished(player), PLAYS_A_PAGE)
        context = {
            "unfinished": pages.get_page(page_number(request)),
            "finished": finished(player)[:PLAYS_A_PAGE],
        }
    return render(request, "profiles/own_games.html", context)
