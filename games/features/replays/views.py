from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.core.pages import board_data, every_games_rules, live_page, page_data
from games.core.plays import visibility
from games.core.plays.models import Play
from games.core.plays.reading import find_play
from games.engine import Rules
from games.features.replays.finding import finished_play, finished_plays_of, winning_record
from games.players.http_auth import visitor
from games.players.schemas import PlayerOut


@live_page
def play(request: HttpRequest, play_id: str) -> HttpResponse:
    """A play's one lasting address: live while it runs, and its replay afterwards."""
    found = find_play(play_id)
    if visibility.is_replayable(found):
        return redirect("play-replay", play_id)
    if page := found.contest.page_of(found.room):
        return redirect(page)
    found.contest.admit_watcher(found.room, visitor(request))
    rules = found.deal.rules
    data = {
        **board_data(request, rules),
        "play": found.id,
        "player": PlayerOut.of(found.shown_player).model_dump(),
    }
    return render(request, "replays/live.html", {"rules": rules, "play": found, "data": data})


@live_page
def play_replay(request: HttpRequest, play_id: str) -> HttpResponse:
    return _replay(request, [finished_play(play_id)], f"/plays/{play_id}")


@live_page
def race_replay(request: HttpRequest, race_id: str) -> HttpResponse:
    return _replay(request, finished_plays_of(race_id), f"/races/{race_id}")


@live_page
def daily_solution(request: HttpRequest, game: str, day: date) -> HttpResponse:
    return _replay(request, [], f"/daily/{game}/{day}", winning_record(game, day).rules)


@live_page
def upload(request: HttpRequest) -> HttpResponse:
    return _replay(request, [], None)


def _replay(
    request: HttpRequest, plays: list[Play], source: str | None, rules: Rules | None = None
) -> HttpResponse:
    games = every_games_rules()
    context = {
        "plays": plays,
        "rules": plays[0].deal.rules if plays else rules,
        "race_id": plays[0].shared_room if plays else None,
        "data": {**page_data(request), "games": games, "source": source},
    }
    return render(request, "replays/replay.html", context)
