from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.management.commands import changepassword

from games.features.accounts.lifecycle import password_was_reset
from games.players.models import Player


class Command(changepassword.Command):
    """Django's own would leave the account's tokens working."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, **options: Any) -> str:
        name, options["database"] = options["username"], "default"
        said = super().handle(*args, **options)
        password_was_reset(Player.objects.get_by_natural_key(name))
        return f"{said}. Its API tokens are revoked."
