from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from games.contests.tournaments.listing import for_the_home_page
from games.core.pages import every_games_rules, live_page, page_data
from games.core.terms.categories import CATEGORIES
from games.engine import GAMES
from games.players.http_auth import visitor
from games.players.made_names import BOT_NAMES
from games.solver.ladder import RUNGS

TOURNAMENTS_SHOWN = 5


@live_page
def lobby(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    ratings = [
        {
            "game": CATEGORIES[it.game].rules.key,
            "length": CATEGORIES[it.game].length,
            "value": it.value,
            "provisional": it.is_provisional,
        }
        for it in (player.ratings.filter(races__gt=0) if player else [])
    ]
    titles = {key: gettext(rules.title) for key, rules in GAMES.items()}
    context = {
        "ladder": [(level, BOT_NAMES[level]) for level in RUNGS],
        "tournaments": for_the_home_page(player, TOURNAMENTS_SHOWN),
        "data": {**page_data(request), "titles": titles, "ratings": ratings},
    }
    return render(request, "lobby/lobby.html", context)


@live_page
def watch(request: HttpRequest) -> HttpResponse:
    games = every_games_rules()
    return render(request, "lobby/watch.html", {"data": {**page_data(request), "games": games}})
