"""Hooks into allauth and Django, so that logging in and out also handles guests and sockets."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from allauth.account import signals as allauth
from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from games.accounts.lifecycle import merge, signed_up
from games.live.fair_queue import Bounds, FairQueue
from games.players.credentials import GUEST_KEY, session_guest
from games.players.models import Player, Role
from games.players.socket_auth import recheck_sockets

_Result = TypeVar("_Result")

_hashing_turns = FairQueue(Bounds(total=96, a_network=72, a_player=1))
# One thread does all hashing, as each thread that has hashed keeps the 19 MB that it took.
_hashing_thread = ThreadPoolExecutor(1, "hashing")


class AccountAdapter(DefaultAccountAdapter):
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_taken": gettext_lazy("Someone has that name already."),
        "username_password_mismatch": gettext_lazy("That name and password do not match."),
        "too_many_login_attempts": gettext_lazy(
            "Too many failed logins. Try again in five minutes."
        ),
    }

    def new_user(self, request: HttpRequest) -> Player:
        """A guest becomes the account, so that their id and all their plays stay."""
        player = session_guest(request) or Player()
        player.role, player.nickname = Role.MEMBER, ""
        return player

    def add_message(self, request: HttpRequest, level: int, *args: Any, **kwargs: Any) -> None:
        # The page's header says who is logged in, and a board has no place for such a message.
        if not (args and args[0].endswith(("logged_in.txt", "logged_out.txt"))):
            super().add_message(request, level, *args, **kwargs)

    def format_email_subject(self, subject: str) -> str:
        return f"Harp: {subject}"


class PasswordHasher(Argon2PasswordHasher):
    """Uses OWASP's minimum costs. With Django's, each login would take 100 MB and eight threads."""

    memory_cost = 19 * 1024
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return _in_turn(partial(super().encode, password, salt))

    def verify(self, password: str, encoded: str) -> bool:
        return _in_turn(partial(super().verify, password, encoded))


def _in_turn(hashing: Callable[[], _Result]) -> _Result:
    with _hashing_turns.turn():
        return _hashing_thread.submit(hashing).result()


@receiver(user_logged_in)
def _bring_the_guest_along(request: HttpRequest, user: Player, **_: object) -> None:
    guest = session_guest(request)
    guest_id = request.session.pop(GUEST_KEY, None)
    if guest:
        merge(guest, user)
    elif guest_id == user.id:
        signed_up(user)


@receiver(user_logged_out)
def _close_the_sessions_sockets(request: HttpRequest, user: Player | None, **_: object) -> None:
    if user:
        request.session.delete()  # Django would do it only after this signal.
        recheck_sockets(user)


@receiver([allauth.password_changed, allauth.password_reset])
def _close_other_sessions_sockets(user: Player, **_: object) -> None:
    recheck_sockets(user)
