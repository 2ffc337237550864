from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.moderation.models import LONGEST_NOTE, Reason
from games.pages import live_page
from games.players.finding import find_account
from games.players.models import Player
from games.plays.reading import find_play


@live_page
def report_player(request: HttpRequest, name: str) -> HttpResponse:
    player = find_account(name)
    return _form(request, player, {"player": player.username})


@live_page
def report_play(request: HttpRequest, play_id: str) -> HttpResponse:
    return _form(request, find_play(play_id).shown_player, {"play": play_id})


def _form(request: HttpRequest, player: Player, subject: dict[str, object]) -> HttpResponse:
    context = {"player": player, "reasons": Reason, "longest": LONGEST_NOTE, "data": subject}
    return render(request, "people/report.html", context)
