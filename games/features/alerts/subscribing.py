"""Adding and dropping a browser's subscription to Web Push. It lasts no longer than its login."""

import re

from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils import translation
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext

from games.features.alerts.models import Subscription
from games.features.alerts.push import is_known_service
from games.players.models import Player
from games.runtime.refusals import Refusal

MOST_BROWSERS = 10
_SESSION_KEY = "push_subscription"
_SECRET_BYTES = 16


@transaction.atomic
def subscribe(request: HttpRequest, player: Player, endpoint: str, p256dh: str, auth: str) -> None:
    if not is_known_service(endpoint):
        message = gettext("Harp does not know this browser's push service, so cannot use it.")
        raise Refusal(422, "bad_subscription", message)
    if not _are_keys(p256dh, auth):
        raise Refusal(422, "bad_subscription", gettext("Those are not the keys of a subscription."))
    host = split_domain_port(request.get_host())[0]
    # The library signs only for a name with a dot in it, or for localhost.
    site_host = host if re.fullmatch(r"[\w-]+\.[\w.-]+", host) else "localhost"
    fields = {"p256dh": p256dh, "auth": auth, "site_host": site_host, "player": player}
    subscription, _ = Subscription.objects.update_or_create(
        endpoint=endpoint, defaults={**fields, "language": translation.get_language()}
    )
    of_this_browser(request).exclude(pk=subscription.pk).delete()
    oldest = player.push_subscriptions.order_by("-pk").values_list("pk", flat=True)[MOST_BROWSERS:]
    Subscription.objects.filter(pk__in=list(oldest)).delete()
    request.session[_SESSION_KEY] = subscription.pk


def of_this_browser(request: HttpRequest) -> QuerySet[Subscription]:
    return Subscription.objects.filter(pk=request.session.get(_SESSION_KEY, 0))


def _are_keys(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey

    try:
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_base64_decode(p256dh))
        return len(urlsafe_base64_decode(auth)) == _SECRET_BYTES
    except ValueError:
        return False


@receiver(user_logged_out)
def _unsubscribe(request: HttpRequest, **_: object) -> None:
    of_this_browser(request).delete()
