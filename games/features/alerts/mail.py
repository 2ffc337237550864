"""Alerts by mail, for an account that has chosen that and has a confirmed address."""

from allauth.account.models import EmailAddress
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django_tasks import task

from games.features.alerts.messages import Alert, seconds_left, words_of
from games.features.alerts.models import AlertChoices
from games.runtime.jobs import queues
from games.runtime.mailing import send_unless_refused

SIGNER = signing.Signer(salt="alerts.unsubscribe")


def confirmed_address(player_id: str) -> str | None:
    confirmed = EmailAddress.objects.filter(user=player_id, user__is_active=True, verified=True)
    return confirmed.values_list("email", flat=True).first()


@task(queue_name=queues.MAIL)
def send_by_mail(player_id: str, alert: Alert) -> None:
    """If the mail server fails, this is tried again for as long as the alert is worth sending."""
    choices = AlertChoices.objects.filter(player=player_id, by_mail=True).first()
    if not (choices and (address := confirmed_address(player_id)) and seconds_left(alert) > 0):
        return
    unsubscribe = choices.origin + reverse("unsubscribe", args=[SIGNER.sign(player_id)])
    with translation.override(choices.language):
        words = words_of(alert)
        context = {
            "words": words,
            "link": choices.origin + alert["path"],
            "unsubscribe": unsubscribe,
        }
        body = render_to_string("alerts/message.txt", context).strip()
    # With these two, as RFC 8058 has it, a mail program unsubscribes in one click.
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    send_unless_refused(EmailMessage(f"Harp: {words}", body, to=[address], headers=headers))
