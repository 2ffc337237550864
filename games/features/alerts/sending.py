"""Choosing who gets an alert, and by which way. Jobs then send it."""

from collections.abc import Collection

from django.conf import settings
from django.dispatch import receiver
from django.utils import timezone

from games.features.alerts.mail import confirmed_address, send_by_mail
from games.features.alerts.messages import Alert
from games.features.alerts.models import AlertChoices, Subscription
from games.features.alerts.push import send_push
from games.players.activity_news import AlertKind, alerted


@receiver(alerted)
def _enqueue(
    kind: AlertKind, player_ids: Collection[str], path: str, name: str, **_: object
) -> None:
    alert = Alert(kind=kind, path=path, name=name, made_at=timezone.now().timestamp())
    to_push = set(player_ids)
    for choices in AlertChoices.objects.filter(player__in=player_ids):
        # A round starts within two minutes, which is too soon for mail.
        wants_mail = choices.by_mail and kind != "round" and settings.MAIL_IS_SET
        if not getattr(choices, kind):
            to_push.remove(choices.player_id)
        elif wants_mail and confirmed_address(choices.player_id):
            to_push.remove(choices.player_id)
            send_by_mail.enqueue(choices.player_id, alert)
    for key in Subscription.objects.filter(player__in=to_push).values_list("pk", flat=True):
        send_push.enqueue(key, alert)
