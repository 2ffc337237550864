"""Web Push, as RFC 8030 has it. Its libraries are large, and so are imported on first use."""

import json
import logging
import re
from datetime import timedelta
from hashlib import sha256
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone, translation
from django.utils.http import parse_http_date_safe, urlsafe_base64_encode
from django_tasks import task

from games.features.alerts.messages import Alert, seconds_left, words_of
from games.features.alerts.models import PushKey, Subscription
from games.runtime.jobs import queues

logger = logging.getLogger(__name__)

_SERVICES = (
    r"https://fcm\.googleapis\.com",
    r"https://[a-z0-9.-]+\.(push\.apple\.com|notify\.windows\.com|push\.services\.mozilla\.com)",
)
_TIMEOUT_SECONDS = 10
_FIRST_DELAY, _LONGEST_DELAY = 5, 3600
_GONE = (404, 410)
_TOO_MANY = 429


def is_known_service(endpoint: str) -> bool:
    """A browser names the address, so without this the site could be made to call any host."""
    origins = [*_SERVICES, *map(re.escape, settings.PUSH_SERVICES)]
    return any(re.fullmatch(origin + "/[!-~]+", endpoint) for origin in origins)


def public_key() -> str:
    """In the form that a browser subscribes with."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _site_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def _site_key() -> Any:
    from py_vapid import Vapid

    def make() -> str:
        (key := Vapid()).generate_keys()
        return str(key.private_pem().decode())

    return Vapid.from_pem(
        PushKey.objects.get_or_create(pk=1, defaults={"pem": make})[0].pem.encode()
    )


@task(queue_name=queues.PUSH)
def send_push(subscription_id: int, alert: Alert, tries: int = 0) -> None:
    """A service that is busy or away is tried again, for as long as the alert is worth sending."""
    found = Subscription.objects.filter(pk=subscription_id, player__is_active=True)
    subscription = found.first()
    if not (subscription and seconds_left(alert) > 0 and is_known_service(subscription.endpoint)):
        return
    status, asked_for = _post(subscription, alert)
    if status in _GONE:
        found.delete()
    elif status is None or status == _TOO_MANY or status >= 500:
        delay = max(asked_for, min(_FIRST_DELAY * 2**tries, _LONGEST_DELAY))
        if delay < seconds_left(alert):
            later = send_push.using(run_after=timezone.now() + timedelta(seconds=delay))
            later.enqueue(subscription_id, alert, tries + 1)
    elif status >= 300:
        host = urlsplit(subscription.endpoint).hostname
        logger.warning("The push service at %s refused an alert with status %d.", host, status)


def _post(subscription: Subscription, alert: Alert) -> tuple[int | None, float]:
    """The answer's status, or None if there was none, and the seconds that it asks us to wait."""
    import requests
    from pywebpush import WebPushException, webpush

    with translation.override(subscription.language):
        message = {"text": words_of(alert), "path": alert["path"]}
    # A newer alert about the same thing replaces one that waits. The service can read this header.
    topic = urlsafe_base64_encode(sha256(alert["path"].encode()).digest())[:32]
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    with requests.Session() as session:
        session.max_redirects = 0  # A redirect could lead anywhere.
        try:
            answer = webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                json.dumps(message),
                _site_key(),
                {"sub": f"https://{subscription.site_host}"},
                timeout=_TIMEOUT_SECONDS,
                ttl=seconds_left(alert),
                headers={
                    "Topic": topic,
                    "Urgency": "high" if alert["kind"] == "round" else "normal",
                },
                requests_session=session,
            )
        except (WebPushException, requests.TooManyRedirects) as refusal:
            answer = refusal.response
        except requests.RequestException:
            return None, 0
    assert isinstance(answer, requests.Response)
    return answer.status_code, _seconds_in(answer.headers.get("Retry-After", ""))


def _seconds_in(retry_after: str) -> float:
    """The header holds either a number of seconds or a date."""
    if re.fullmatch("[0-9]{1,9}", retry_after):
        return int(retry_after)
    return (parse_http_date_safe(retry_after) or 0) - timezone.now().timestamp()
