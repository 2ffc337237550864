from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest
from ninja import Router

from games.players import services
from games.players.http_auth import AS_PLAYER, caller, require_csrf, visitor
from games.players.schemas import GuestOut, NameIn, PlayerOut
from games.refusals import answers

router = Router(tags=["Players"])

_NO_NAME = NameIn(name=None)


@router.post("/guests", response=answers(GuestOut))
def create_guest(request: HttpRequest, body: NameIn = _NO_NAME) -> GuestOut:
    """Make a guest and a token for them. This is where a program starts."""
    with transaction.atomic():
        player = services.create_guest(body.name)
        return GuestOut(token=services.issue_token(player), player=PlayerOut.of(player))


@router.post("/session", response=answers(PlayerOut))
def open_session(request: HttpRequest, body: NameIn = _NO_NAME) -> PlayerOut:
    """Give a browser a login cookie, as a new guest if it has none. A `name` renames a guest.

    It always needs the `X-CSRFToken` header.
    """
    require_csrf(request)
    player = visitor(request)
    if player is None:
        player = services.create_guest(body.name)
        login(request, player, "django.contrib.auth.backends.ModelBackend")
    elif body.name and body.name != player.name:
        services.rename_guest(player, body.name)
    return PlayerOut.of(player)


@router.get("/me", auth=AS_PLAYER, response=answers(PlayerOut))
def get_me(request: HttpRequest) -> PlayerOut:
    """The player that your token or cookie belongs to."""
    return PlayerOut.of(caller(request))
