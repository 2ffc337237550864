from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games import engine
from games.deals.practice_seeds import difficulties, pick_seed
from games.pages import board_data, find_rules, live_page
from games.players.http_auth import visitor
from games.practice.contest import Practice
from games.practice.schemas import PlayOut
from games.solver import GRADES


@live_page
def new_deal(request: HttpRequest, game: str) -> HttpResponse:
    rules = find_rules(game)
    typed, grade = request.GET.get("seed", "").strip(), request.GET.get("difficulty") or None
    if grade and grade not in ("gentle", *GRADES):
        raise Http404
    return redirect("practice", game, _seed_or_404(typed) if typed else pick_seed(rules, grade))


@live_page
def practice(request: HttpRequest, game: str, seed: str) -> HttpResponse:
    """The page asks for its play itself, so that a crawler or a link preview makes no guest."""
    rules = find_rules(game)
    if (cleaned := _seed_or_404(seed)) != seed:
        return redirect("practice", game, cleaned)
    data = {**board_data(request, rules), "seed": seed, "play": _asked_for(request, game, seed)}
    grade = difficulties(rules).get(seed, "")
    context = {"rules": rules, "seed": seed, "grade": grade, "data": data}
    return render(request, "practice/practice.html", context)


def _asked_for(request: HttpRequest, game: str, seed: str) -> dict[str, Any] | None:
    """With `?play=`, which of the visitor's unfinished plays of this deal to go on with."""
    if not ("play" in request.GET and (player := visitor(request))):
        return None
    own = player.plays.filter(kind=Practice.kind, deal__game=game, deal__seed=seed, end_reason="")
    play = own.filter(pk=request.GET["play"]).first()
    return PlayOut.of(play).model_dump() if play else None


def _seed_or_404(typed: str) -> str:
    try:
        return engine.clean_seed(typed)
    except engine.BadSeed:
        raise Http404 from None
