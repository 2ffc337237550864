"""Identifies the player behind an HTTP request."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext
from ninja.security import APIKeyCookie, HttpBearer
from ninja.utils import check_csrf

from games.players.credentials import player_for_header, session_guest
from games.players.models import Player
from games.runtime.live.callers import current_caller
from games.runtime.refusals import Refusal


class BearerToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Player:
        return player_for_header(request.headers["Authorization"])


class LoginCookie(APIKeyCookie):
    param_name = settings.SESSION_COOKIE_NAME

    def __init__(self) -> None:
        # Checked below instead, so that a caller with no credentials at all is told so.
        super().__init__(csrf=False)

    def authenticate(self, request: HttpRequest, key: str | None) -> Player | None:
        if player := visitor(request):
            require_csrf(request)
        return player


AS_PLAYER = [BearerToken(), LoginCookie()]


def caller(request: HttpRequest) -> Player:
    """The player behind a request to a route with `auth=AS_PLAYER`."""
    player = getattr(request, "auth", None)
    assert isinstance(player, Player)
    current_caller().player = player.id
    return player


def visitor(request: HttpRequest) -> Player | None:
    """The account or guest whose cookie came with the request."""
    return request.user if isinstance(request.user, Player) else session_guest(request)


def account_holder(request: HttpRequest) -> Player:
    """The account behind a request to a page that needs a login."""
    assert isinstance(request.user, Player)
    return request.user


def reader(request: HttpRequest) -> Player | None:
    """Whoever is behind a request that needs no credentials, if it has any."""
    header = request.headers.get("Authorization")
    return player_for_header(header) if header else visitor(request)


def visitor_context(request: HttpRequest) -> dict[str, object]:
    """Gives templates `me`."""
    return {"me": SimpleLazyObject(lambda: visitor(request) if hasattr(request, "user") else None)}


def require_csrf(request: HttpRequest) -> None:
    if check_csrf(request):
        raise Refusal(403, "csrf_failed", csrf_advice(request))


def csrf_advice(request: HttpRequest) -> str:
    """Why a request failed to prove that it came from one of this site's pages."""
    own = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
    if (origin := request.headers.get("Origin", "null")) not in [*own, "null"]:
        message = gettext(
            "This page was opened at %(address)s, which Harp does not know as its own. Whoever "
            "runs it can add that name to HARP_ALLOWED_HOSTS."
        )
        return message % {"address": origin}
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return gettext(
            "Harp needs cookies to know who is playing. Allow them, and reload the page."
        )
    return gettext("This page has gone stale. Reload it, and try again.")
