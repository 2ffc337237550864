"""Mail with a link in it. The link is made as the mail is sent, so no secret waits in a table."""

import logging
from typing import Literal

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.mail import EmailMessage
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django_tasks import task

from games.runtime.jobs import queues
from games.runtime.mailing import send_unless_refused

logger = logging.getLogger(__name__)

Kind = Literal["email_confirmation", "password_reset_key"]


def mail_link(request: HttpRequest, kind: Kind, address: EmailAddress) -> None:
    """A job sends it, so that no request fails or waits with the mail server."""
    origin, now = request.build_absolute_uri("/").rstrip("/"), timezone.now().timestamp()
    send_link.enqueue(kind, address.pk, origin, translation.get_language(), now)


@task(queue_name=queues.MAIL)
def send_link(kind: Kind, address_id: int, origin: str, language: str, asked_at: float) -> None:
    """If the mail server fails, this is tried again for as long as a link would have worked."""
    if not (address := EmailAddress.objects.filter(pk=address_id, user__is_active=True).first()):
        return
    if timezone.now().timestamp() - asked_at > settings.PASSWORD_RESET_TIMEOUT:
        logger.error("A mail could not be sent in three days, and is dropped.")
        return
    context = {"user": address.user, "link": origin + _path(kind, address)}
    with translation.override(language):
        subject, body = (
            render_to_string(f"account/email/{kind}_{part}.txt", context).strip()
            for part in ("subject", "message")
        )
    send_unless_refused(EmailMessage(f"Harp: {subject}", body, to=[address.email]))


def _path(kind: Kind, address: EmailAddress) -> str:
    if kind == "email_confirmation":
        return reverse("account_confirm_email", args=[EmailConfirmationHMAC(address).key])
    parts = [user_pk_to_url_str(address.user), default_token_generator.make_token(address.user)]
    return reverse("account_reset_password_from_key", args=parts)
