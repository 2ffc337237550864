"""Hooks into allauth and Django, so that logging in and out also handles guests and sockets."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from allauth.account import signals as allauth
from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy, ngettext

from games.features.accounts import guessing
from games.features.accounts.bans import ban_notice
from games.features.accounts.lifecycle import merge, password_was_reset, signed_up
from games.features.accounts.mail import mail_link
from games.features.accounts.renaming import free_username, present_username
from games.players.credentials import GUEST_KEY, session_guest
from games.players.models import Player, Role
from games.players.socket_auth import recheck_sockets
from games.players.usernames import new_username
from games.runtime.live.fair_queue import Bounds, FairQueue
from games.runtime.live.limits import network_of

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

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return new_username(username) if shallow else free_username(username)

    def respond_user_inactive(self, request: HttpRequest, user: Any) -> HttpResponse:
        return ban_notice(request, user)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        credentials["username"] = present_username(credentials.get("username", ""))
        return super().authenticate(request, **credentials)

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        # A try that allauth refuses is not counted, so one network cannot use up the shared limit.
        super().pre_authenticate(request, **credentials)
        target, browser = guessing.who_guesses(request, credentials["username"])
        if not browser:
            guessing.count_unknown_browser(target)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        target, browser = guessing.who_guesses(request, credentials.get("username", ""))
        return f"{target} {browser or network_of(request.META.get('REMOTE_ADDR', ''))}"

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # It is not an address at all.
            return False

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        mail_link(request, "email_confirmation", emailconfirmation.email_address)

    def send_password_reset_mail(self, user: Any, email: str, context: dict[str, Any]) -> None:
        """An address that is not confirmed may be mistyped, and so a stranger's."""
        for address in user.emailaddress_set.filter(email=email.lower(), verified=True):
            mail_link(context["request"], "password_reset_key", address)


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


@receiver(allauth.user_logged_in)
def _know_the_browser(request: HttpRequest, response: HttpResponse, user: Player, **_: Any) -> None:
    guessing.remember_browser(response, user)
    # Allauth keeps the name in the session, where it would outlast the account's deletion.
    for record in request.session.get("account_authentication_methods", ()):
        record.pop("username", None)


@receiver(allauth.password_reset)
def _after_a_reset(user: Player, **_: object) -> None:
    password_was_reset(user)


@receiver(allauth.password_changed)
def _after_a_change(request: HttpRequest, user: Player, **_: object) -> None:
    recheck_sockets(user)
    if count := user.tokens.count():
        message = ngettext(
            "Your API token still works. You can revoke it on your account page.",
            "Your %(count)s API tokens still work. You can revoke them on your account page.",
            count,
        )
        messages.info(request, message % {"count": count})
