from django.db import transaction
from django.http import HttpRequest
from ninja import Router

from games.players import services
from games.players.activity_news import activity_changed
from games.players.credentials import GUEST_KEY, issue_token
from games.players.http_auth import AS_PLAYER, caller, require_csrf, visitor
from games.players.models import Player
from games.players.schemas import (
    GuestOut,
    Listing,
    NameIn,
    PlayerOut,
    PreferencesIn,
    PreferencesOut,
)
from games.runtime.live.limits import Limit
from games.runtime.refusals import answers

router = Router(tags=["Players"])

GUESTS = Limit("new-guests-from-your-network", 300)

PREFERENCE_CHANGES = Limit("preferences", 60)
_NO_NAME = NameIn(name=None)


@router.post("/guests", response=answers(GuestOut))
def create_guest(request: HttpRequest, body: NameIn = _NO_NAME) -> GuestOut:
    """Make a guest and a token for them. An account makes its tokens at `/accounts/`."""
    GUESTS.spend_from(request)
    with transaction.atomic():
        player = services.create_guest(body.name)
        return GuestOut(token=issue_token(player), player=PlayerOut.of(player))


@router.post("/session", response=answers(PlayerOut))
def open_session(request: HttpRequest, body: NameIn = _NO_NAME) -> PlayerOut:
    """Give a browser a login cookie, as a new guest if it has none. A `name` renames a guest.

    It always needs the `X-CSRFToken` header.
    """
    require_csrf(request)
    player = visitor(request)
    if player is None:
        GUESTS.spend_from(request)
        player = services.create_guest(body.name)
        request.session.cycle_key()
        request.session[GUEST_KEY] = player.id
    elif body.name and body.name != player.name:
        services.rename_guest(player, body.name)
    return PlayerOut.of(player)


@router.get("/me", auth=AS_PLAYER, response=answers(PlayerOut))
def get_me(request: HttpRequest) -> PlayerOut:
    """The player that your token or cookie belongs to."""
    return PlayerOut.of(caller(request))


@router.put("/me/listing", auth=AS_PLAYER, response=answers(Listing))
def set_my_listing(request: HttpRequest, body: Listing) -> Listing:
    """With `listed` false, no game of yours is shown on `/watch` or offered as a ghost."""
    player = caller(request)
    player.listed = body.listed
    player.save(update_fields=["listed"])
    return body


@router.put("/me/preferences", auth=AS_PLAYER, response=answers(PreferencesOut))
def set_my_preferences(request: HttpRequest, body: PreferencesIn) -> PreferencesOut:
    """Choose who may invite you, who sees that you are online, and what your stream shows."""
    player = caller(request)
    PREFERENCE_CHANGES.spend(player.id)
    own = Player.objects.filter(pk=player.pk)
    if changes := body.model_dump(exclude_none=True):
        own.update(**changes)
        activity_changed(player.id)
    return PreferencesOut.model_validate(own.values(*PreferencesOut.model_fields).get())
