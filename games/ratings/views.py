from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.leaderboards.reading import Ranking
from games.leaderboards.showing import download, page_number
from games.pages import find_rules, live_page
from games.players.http_auth import visitor
from games.ratings.models import PROVISIONAL_RACES
from games.ratings.services import FIGURES, leaderboard_id


@live_page
def leaderboard(request: HttpRequest, game: str) -> HttpResponse:
    rules = find_rules(game)
    page = Ranking(leaderboard_id(game)).page(page_number(request), visitor(request))
    context = {"rules": rules, "page": page, "provisional_races": PROVISIONAL_RACES}
    return render(request, "ratings/leaderboard.html", context)


@live_page
def leaderboard_csv(request: HttpRequest, game: str) -> HttpResponse:
    return download(request, leaderboard_id(find_rules(game).key), FIGURES)
