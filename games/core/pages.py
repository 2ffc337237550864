"""Helpers for views: a decorator, the data that a page's script reads, and links to share."""

from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from io import BytesIO
from typing import Any, TypeVar

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.engine import GAMES, Rules
from games.engine.errors import Rule
from games.players.http_auth import visitor
from games.players.schemas import PlayerOut
from games.runtime.refusals import NotFound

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


def every_games_rules() -> dict[str, Any]:
    return {key: rules_data(rules) for key, rules in GAMES.items()}


def page_data(request: HttpRequest) -> dict[str, Any]:
    """Who is looking, and the server's time."""
    player = visitor(request)
    return {"me": PlayerOut.of(player).model_dump() if player else None, "now": timezone.now()}


def board_data(request: HttpRequest, rules: Rules) -> dict[str, Any]:
    return {**page_data(request), "rules": rules_data(rules)}


def is_local(request: HttpRequest) -> bool:
    """Whether a link to this page would open only on the server's own computer."""
    return split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS


@lru_cache(64)
def _draw_qr_code(link: str) -> bytes:
    image = BytesIO()
    segno.make_qr(link).save(image, kind="svg", dark="#0d2b31", light="#fff", omitsize=True)
    return image.getvalue()


def qr_code(link: str) -> HttpResponse:
    headers = {"Cache-Control": f"private, max-age={24 * 60 * 60}"}
    return HttpResponse(_draw_qr_code(link), content_type="image/svg+xml", headers=headers)
