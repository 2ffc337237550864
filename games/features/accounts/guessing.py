"""Slows the guessing of a password, without letting a stranger lock its owner out.

Allauth allows five failures for each guesser. A browser that has been logged in to the account is a
guesser of its own. All others on one network are one guesser, and all networks share one limit.
"""

from hashlib import sha256

from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from games.chunks import only_row
from games.ids import new_id
from games.players.models import Player
from games.runtime.live.limits import Limit

FROM_UNKNOWN_BROWSERS = Limit("logins-to-a-name", 100, seconds=3600)


def who_guesses(request: HttpRequest, name: str) -> tuple[str, str | None]:
    """Return which password is being tried, and by which browser if that is a known one."""
    if not (player := only_row(Player.objects.filter(username__iexact=name))):
        return sha256(name.upper().encode()).hexdigest(), None
    # The end of the hash is part of it, so that a new password forgets the failures at the old one.
    target = player.id + player.password[-8:]
    if request.user == player:
        return target, request.session.session_key
    known = request.get_signed_cookie(_cookie(), default="") or ""
    return target, known if known.startswith(player.id) else None


def count_unknown_browser(target: str) -> None:
    if not FROM_UNKNOWN_BROWSERS.allows(target):
        message = gettext(
            "There have been too many tries at this name. Use a browser in which you have "
            "logged in before, or try again in an hour."
        )
        raise ValidationError(message)


def remember_browser(response: HttpResponse, player: Player) -> None:
    response.set_signed_cookie(
        _cookie(),
        player.id + new_id(),
        max_age=settings.SESSION_COOKIE_AGE,
        path="/accounts/",
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _cookie() -> str:
    return f"{settings.SESSION_COOKIE_NAME}_known"
