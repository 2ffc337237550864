"""Who is opening a socket."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest
from django.http.cookie import parse_cookie

from games.players.models import Player
from games.players.services import player_for_header


def socket_player(scope: Mapping[str, Any]) -> Player | None:
    """The player named by the bearer header, or else by a cookie from an allowed origin."""
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    if "authorization" in headers:
        return player_for_header(headers["authorization"])
    session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
    if not session_key or not _origin_is_allowed(headers, secure=scope.get("scheme") == "wss"):
        return None
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    player = get_user(request)
    return player if isinstance(player, Player) else None


def _origin_is_allowed(headers: Mapping[str, str], *, secure: bool) -> bool:
    """Any page can open a socket with our cookies, so only our own pages' count.

    Channels' validator would let in another port of the same host, which may be another site.
    """
    host = headers.get("host", "")
    # Behind a proxy that ends TLS, a page on https reaches us over plain ws.
    own = [f"https://{host}"] if secure else [f"https://{host}", f"http://{host}"]
    return headers.get("origin") in [*own, *settings.CSRF_TRUSTED_ORIGINS]
