from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import sendtestemail


class Command(sendtestemail.Command):
    """Django's own says nothing when there is no mail server, and gives a traceback for a fault."""

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.MAIL_IS_SET:
            raise CommandError("EMAIL_URL is not set, so this site sends no mail.")
        try:
            super().handle(*args, **options)
        except (OSError, ValueError) as error:
            raise CommandError(f"The mail was not sent: {error}") from None
        self.stdout.write("The mail server took it.")
