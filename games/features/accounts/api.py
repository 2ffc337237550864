from allauth.account.internal.flows.reauthentication import did_recently_reauthenticate
from django.http import HttpRequest
from django.utils.translation import gettext
from ninja import Router

from games.features.accounts import lifecycle
from games.players.http_auth import AS_PLAYER, caller
from games.players.schemas import PlayerOut
from games.runtime.refusals import Refusal, answers

router = Router(tags=["Players"])


@router.post("/me/bot", auth=AS_PLAYER, response=answers(PlayerOut))
def declare_bot(request: HttpRequest) -> PlayerOut:
    """Label your account as a bot, for good. It leaves the leaderboards and quick match.

    With a cookie, the password must have been given at `/accounts/reauthenticate/` just before.
    """
    by_cookie = not request.headers.get("Authorization", "").lower().startswith("bearer ")
    if by_cookie and not (caller(request).is_guest or did_recently_reauthenticate(request)):
        message = gettext("That needs your password. Do it on your account page, or send a token.")
        raise Refusal(403, "password_needed", message)
    lifecycle.declare_bot(caller(request))
    return PlayerOut.of(caller(request))
