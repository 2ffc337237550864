"""Pages that belong to the site as a whole."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from games.core.pages import board_data, find_rules, live_page
from games.engine import GAMES, Game, Rules, parse_move
from games.engine.rules import MILLIGAN_HARP
from games.players.http_auth import visitor
from harpsite import rulebook
from harpsite.home import home_context

# The home page plays these opening moves on a real board.
_SHOWN_SEED = "vector-0"
_SHOWN_MOVES = "4-1 s 7-4 1-4 1-6x2 7-1 7-f 7-5 4-f s 8-f 4-7 7-6x2 1-7 s 3-1 8-2 5-6"


@live_page
def home(request: HttpRequest) -> HttpResponse:
    shown = [Game.deal(MILLIGAN_HARP, _SHOWN_SEED)]
    for move in _SHOWN_MOVES.split():
        shown.append(shown[-1].play(parse_move(move)))
    blurbs = [(rules, rulebook.BLURBS[key]) for key, rules in GAMES.items()]
    data = {**board_data(request, MILLIGAN_HARP), "views": [game.view() for game in shown]}
    context = {"blurbs": blurbs, "data": data, **home_context(visitor(request))}
    return render(request, "site/home.html", context)


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    found = find_rules(game)
    return render(request, "site/rules.html", rules_context(found, board_data(request, found)))


def rules_context(found: Rules, data: dict[str, object]) -> dict[str, object]:
    sections = [
        {
            "title": section.title,
            "text": section.text,
            "examples": [(example.caption, example.played(found)) for example in section.examples],
        }
        for section in rulebook.sections(found)
    ]
    deal = Game.deal(found, _SHOWN_SEED).view()
    return {
        "rules": found,
        "blurb": rulebook.BLURBS[found.key],
        "winnable": rulebook.WINNABLE.get(found.key),
        "sections": sections,
        "stock": deal.stock,
        "data": {**data, "deal": deal},
    }


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    document = {
        "name": "Harp",
        "description": gettext("Race your friends at solitaire."),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#14555a",
        "theme_color": "#0e4045",
        "icons": icons,
    }
    return JsonResponse(document, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon-192.png"))


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    previews = "Allow: /plays/*/preview.png\nAllow: /plays/*/challenge\n"
    text = f"User-agent: *\n{previews}Disallow: /play/\nDisallow: /plays/\nDisallow: /api/\n"
    return HttpResponse(text, content_type="text/plain")


def site_context(request: HttpRequest) -> dict[str, object]:
    return {"games": GAMES.values(), "mail_is_set": settings.MAIL_IS_SET}


@csrf_exempt  # Another site cannot make a browser send a PUT.
@require_http_methods(["PUT"])
def choose_language(request: HttpRequest) -> HttpResponse:
    """With no choice, the browser's own language is followed."""
    response, name = HttpResponse(status=204), settings.LANGUAGE_COOKIE_NAME
    if (choice := request.GET.get("choice", "")) in dict(settings.LANGUAGES):
        response.set_cookie(name, choice, max_age=settings.SESSION_COOKIE_AGE, samesite="Lax")
    else:
        response.delete_cookie(name)
    return response
