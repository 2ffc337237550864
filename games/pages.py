"""Helpers for views whose pages run a script: a decorator, and the data that the script reads."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.engine import GAMES, Rules
from games.engine.errors import Rule
from games.players.http_auth import visitor
from games.players.schemas import PlayerOut
from games.refusals import NotFound

_View = TypeVar("_View", bound=Callable[..., HttpResponse])


def live_page(view: _View) -> _View:
    """A page that is never cached, and whose script may call the API."""
    return require_safe(never_cache(ensure_csrf_cookie(view)))


def find_rules(game: str) -> Rules:
    if game not in GAMES:
        raise NotFound(gettext("There is no such game."))
    return GAMES[game]


def rules_data(rules: Rules) -> dict[str, Any]:
    """What the browser needs to draw a game, and to predict and explain the server's verdicts."""
    refusals = {rule.name: gettext(rule.value) for rule in Rule}
    return {**asdict(rules), "title": gettext(rules.title), "refusals": refusals}


def page_data(request: HttpRequest) -> dict[str, Any]:
    """Who is looking, and the server's time."""
    player = visitor(request)
    return {"me": PlayerOut.of(player).model_dump() if player else None, "now": timezone.now()}


def board_data(request: HttpRequest, rules: Rules) -> dict[str, Any]:
    return {**page_data(request), "rules": rules_data(rules)}
