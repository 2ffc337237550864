from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games import engine
from games.contests.practice.schemas import PlayOut
from games.contests.practice.services import find_sprint, practice_of
from games.core.deals.models import Deal
from games.core.deals.practice_seeds import difficulties, pick_seed
from games.core.deals.practice_sprints import pick_sprint
from games.core.pages import board_data, find_rules, live_page
from games.core.plays.visibility import public_seed
from games.core.terms.categories import Category
from games.core.terms.values import refuse_seed_for_sprint, sprint_grade
from games.players.http_auth import visitor
from games.solver import GRADES


@live_page
def new_deal(request: HttpRequest, game: str) -> HttpResponse:
    rules = find_rules(game)
    typed, grade = request.GET.get("seed", "").strip(), request.GET.get("difficulty") or None
    if Category.of(rules, request.GET.get("length")).is_sprint:
        refuse_seed_for_sprint("sprint", typed)
        return redirect("practice-sprint", game, pick_sprint(rules, sprint_grade(grade)))
    if grade and grade not in ("gentle", *GRADES):
        raise Http404
    return redirect("practice", game, _seed_or_404(typed) if typed else pick_seed(rules, grade))


@live_page
def practice(request: HttpRequest, game: str, seed: str) -> HttpResponse:
    """The page asks for its play itself, so that a crawler or a link preview makes no guest."""
    rules = find_rules(game)
    if (cleaned := _seed_or_404(seed)) != seed:
        return redirect("practice", game, cleaned)
    return _page(request, Deal(game=game, seed=seed), difficulties(rules).get(seed, ""))


@live_page
def sprint(request: HttpRequest, game: str, key: str) -> HttpResponse:
    deal = find_sprint(find_rules(game), key)
    return _page(request, deal, deal.grade, sprint=key)


def _page(request: HttpRequest, deal: Deal, grade: str = "", sprint: str = "") -> HttpResponse:
    player = visitor(request)
    data = {
        **board_data(request, deal.rules),
        "deal": deal_data(deal, grade, sprint),
        "play": _asked_for(request, deal),
    }
    context = {
        "rules": deal.rules,
        "category": Category(deal.rules, deal.length),
        "deal": deal,
        "seed": deal.seed,
        "grade": grade,
        "is_new": not (player and player.plays.filter(deal__game=deal.game, seq__gt=0).exists()),
        "data": data,
    }
    return render(request, "practice/practice.html", context)


def deal_data(deal: Deal, grade: str, sprint: str = "") -> dict[str, Any]:
    """What a browser needs to play a public deal by itself."""
    facts = {"seed": public_seed(deal), "opening": deal.opening, "sprint": sprint, "grade": grade}
    return {**facts, "par_moves": deal.par_moves, "par_ms": deal.par_ms}


def _asked_for(request: HttpRequest, deal: Deal) -> dict[str, Any] | None:
    """With `?play=`, which of the visitor's plays of this deal to open."""
    if not ("play" in request.GET and (player := visitor(request))):
        return None
    play = practice_of(player, deal).filter(pk=request.GET["play"]).first()
    return PlayOut.of(play).model_dump() if play else None


def _seed_or_404(typed: str) -> str:
    try:
        return engine.clean_seed(typed)
    except engine.BadSeed:
        raise Http404 from None
