from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext
from ninja import Router
from pydantic import BaseModel, Field, StrictBool, StrictStr

from games.features.alerts import push, subscribing
from games.features.alerts.mail import confirmed_address
from games.features.alerts.models import LONGEST_ENDPOINT, AlertChoices
from games.players.http_auth import AS_PLAYER, caller
from games.runtime.answers import Answer
from games.runtime.live.limits import Limit
from games.runtime.refusals import Refusal, answers

router = Router(tags=["Alerts"], auth=AS_PLAYER)

CHANGES = Limit("alert-choices", 60)


class AlertsIn(BaseModel):
    turn: StrictBool | None = None
    result: StrictBool | None = None
    invitation: StrictBool | None = None
    round: StrictBool | None = None
    by_mail: StrictBool | None = Field(None, description="In place of push, but for a round.")


class AlertsOut(Answer):
    turn: bool
    result: bool
    invitation: bool
    round: bool
    by_mail: bool
    can_mail: bool = Field(
        description="Whether the site sends mail, and your address is confirmed."
    )
    subscribed: bool = Field(description="Whether this browser gets your alerts by push.")
    push_key: str = Field(description="The `applicationServerKey` to subscribe with.")


class SubscriptionKeys(BaseModel):
    p256dh: StrictStr = Field(pattern="^[A-Za-z0-9_-]{87}=?$")
    auth: StrictStr = Field(pattern="^[A-Za-z0-9_-]{22}(==)?$")


class SubscriptionIn(BaseModel):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: StrictStr = Field(max_length=LONGEST_ENDPOINT)
    keys: SubscriptionKeys


@router.get("/me/alerts", response=answers(AlertsOut))
def get_alerts(request: HttpRequest) -> AlertsOut:
    """Which alerts reach you when no page is open, and how."""
    player = caller(request)
    return AlertsOut.read(
        AlertChoices.objects.filter(player=player).first() or AlertChoices(),
        can_mail=_can_mail(player.id),
        subscribed=subscribing.of_this_browser(request).filter(player=player).exists(),
        push_key=push.public_key(),
    )


@router.put("/me/alerts", response=answers(AlertsOut))
def choose_alerts(request: HttpRequest, body: AlertsIn) -> AlertsOut:
    """Switch kinds of alert on or off. What you leave out stays as it is."""
    player = caller(request)
    CHANGES.spend(player.id)
    if body.by_mail and not _can_mail(player.id):
        raise Refusal(409, "no_address", gettext("Mail needs an account with a confirmed address."))
    origin, language = request.build_absolute_uri("/").rstrip("/"), translation.get_language()
    chosen = {**body.model_dump(exclude_none=True), "origin": origin, "language": language}
    AlertChoices.objects.update_or_create(player=player, defaults=chosen)
    return get_alerts(request)


@router.put("/me/push", response=answers(AlertsOut))
def subscribe_to_push(request: HttpRequest, body: SubscriptionIn) -> AlertsOut:
    """Send your alerts to this browser, until it logs out."""
    CHANGES.spend(caller(request).id)
    subscribing.subscribe(request, caller(request), body.endpoint, body.keys.p256dh, body.keys.auth)
    return get_alerts(request)


@router.delete("/me/push", response=answers(AlertsOut))
def unsubscribe_from_push(request: HttpRequest) -> AlertsOut:
    """Send no more alerts to this browser."""
    subscribing.of_this_browser(request).delete()
    return get_alerts(request)


def _can_mail(player_id: str) -> bool:
    return settings.MAIL_IS_SET and confirmed_address(player_id) is not None
