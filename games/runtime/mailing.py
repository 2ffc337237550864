import logging
from smtplib import SMTPRecipientsRefused

from django.core.mail import EmailMessage

logger = logging.getLogger(__name__)


def send_unless_refused(message: EmailMessage) -> None:
    """For a job. It raises, and so is tried again, unless the address is refused for good."""
    try:
        message.send()
    except SMTPRecipientsRefused as refusal:
        if any(code < 500 for code, _ in refusal.recipients.values()):
            raise
        logger.warning("The mail server refused an address for good, so its mail is dropped.")
