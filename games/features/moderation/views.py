from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.contests.clubs.models import find_club
from games.contests.tournaments.models import find_tournament
from games.core.pages import live_page
from games.core.plays.reading import find_play
from games.features.moderation.models import LONGEST_NOTE, Reason
from games.players.finding import find_account
from games.players.models import Player


@live_page
def report_player(request: HttpRequest, name: str) -> HttpResponse:
    player = find_account(name)
    return _form(request, player, {"player": player.username})


@live_page
def report_play(request: HttpRequest, play_id: str) -> HttpResponse:
    return _form(request, find_play(play_id).shown_player, {"play": play_id})


@live_page
def report_tournament(request: HttpRequest, key: str) -> HttpResponse:
    return _form(request, find_tournament(key).title, {"tournament": key})


@live_page
def report_club(request: HttpRequest, key: str) -> HttpResponse:
    return _form(request, find_club(key).title, {"club": key})


def _form(request: HttpRequest, named: Player | str, subject: dict[str, object]) -> HttpResponse:
    context = {"reasons": Reason, "longest": LONGEST_NOTE, "data": subject}
    context["player" if isinstance(named, Player) else "title"] = named
    return render(request, "people/report.html", context)
