from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.core.leaderboards.reading import Ranking
from games.core.leaderboards.showing import download, page_number
from games.core.pages import find_rules, live_page
from games.core.ratings.models import PROVISIONAL_RACES
from games.core.ratings.services import FIGURES, leaderboard_id
from games.core.terms.categories import Category
from games.players.http_auth import visitor


@live_page
def leaderboard(request: HttpRequest, game: str) -> HttpResponse:
    category = _category(request, game)
    page = Ranking(leaderboard_id(category.key)).page(page_number(request), visitor(request))
    context = {
        "rules": category.rules,
        "category": category,
        "page": page,
        "provisional_races": PROVISIONAL_RACES,
    }
    return render(request, "ratings/leaderboard.html", context)


@live_page
def leaderboard_csv(request: HttpRequest, game: str) -> HttpResponse:
    return download(request, Ranking(leaderboard_id(_category(request, game).key)), FIGURES)


def _category(request: HttpRequest, game: str) -> Category:
    return Category.of(find_rules(game), request.GET.get("length"))
