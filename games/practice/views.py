from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games import engine
from games.deals.practice_seeds import grades, pick_seed
from games.pages import board_data, find_rules, live_page
from games.solver import GRADES


@live_page
def new_deal(request: HttpRequest, game: str) -> HttpResponse:
    rules = find_rules(game)
    typed, grade = request.GET.get("seed", "").strip(), request.GET.get("difficulty") or None
    if grade and grade not in GRADES:
        raise Http404
    return redirect("practice", game, _seed_or_404(typed) if typed else pick_seed(rules, grade))


@live_page
def practice(request: HttpRequest, game: str, seed: str) -> HttpResponse:
    """The page asks for its play itself, so that a crawler or a link preview makes no guest."""
    rules = find_rules(game)
    if (cleaned := _seed_or_404(seed)) != seed:
        return redirect("practice", game, cleaned)
    data = {**board_data(request, rules), "seed": seed}
    grade = grades(rules).get(seed, "")
    context = {"rules": rules, "seed": seed, "grade": grade, "data": data}
    return render(request, "practice/practice.html", context)


def _seed_or_404(typed: str) -> str:
    try:
        return engine.clean_seed(typed)
    except engine.BadSeed:
        raise Http404 from None
