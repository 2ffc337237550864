"""How allauth's signing up, logging in and logging out meet our guests and sockets."""

from typing import Any

from allauth.account import signals as allauth
from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest

from games.players import signals
from games.players.credentials import GUEST_KEY, session_guest
from games.players.doorkeeper import recheck_sockets
from games.players.models import Player, Role
from games.players.services import merge


class AccountAdapter(DefaultAccountAdapter):
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_taken": "Someone has that name already.",
        "username_password_mismatch": "That name and password do not match.",
        "too_many_login_attempts": "Too many failed logins. Try again in five minutes.",
    }

    def new_user(self, request: HttpRequest) -> Player:
        """A guest becomes the account, so that their id and all their plays stay."""
        player = session_guest(request) or Player()
        player.role, player.nickname = Role.MEMBER, ""
        return player

    def add_message(self, request: HttpRequest, level: int, *args: Any, **kwargs: Any) -> None:
        # The masthead says who is logged in, and a board has no place for such a message.
        if not (args and args[0].endswith(("logged_in.txt", "logged_out.txt"))):
            super().add_message(request, level, *args, **kwargs)

    def format_email_subject(self, subject: str) -> str:
        return f"Harp: {subject}"


class PasswordHasher(Argon2PasswordHasher):
    """OWASP's least costs. Django's would take 100 MB and eight threads from the games a login."""

    memory_cost = 19 * 1024
    parallelism = 1


@receiver(user_logged_in)
def _bring_the_guest_along(request: HttpRequest, user: Player, **_: object) -> None:
    guest = session_guest(request)
    guest_id = request.session.pop(GUEST_KEY, None)
    if guest:
        merge(guest, user)
    elif guest_id == user.id:
        with transaction.atomic():
            signals.standing_changed.send(Player, player=user)
            # Their sockets hold the cookie from before, which a later logout would not concern.
            recheck_sockets(user)


@receiver(user_logged_out)
def _close_the_sessions_sockets(request: HttpRequest, user: Player | None, **_: object) -> None:
    if user:
        request.session.delete()  # Django would do it only after this signal.
        recheck_sockets(user)


@receiver([allauth.password_changed, allauth.password_reset])
def _close_other_sessions_sockets(user: Player, **_: object) -> None:
    recheck_sockets(user)


@receiver(signals.deleting)
def _forget_addresses(player: Player, **_: object) -> None:
    EmailAddress.objects.filter(user=player).delete()
