"""How a request or a socket proves to be a player: by a token, or by a session's cookie.

A guest is a key in the session and not a Django login, so that to allauth they are a stranger who
may sign up or log in.
"""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256
from importlib import import_module
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.auth import get_user
from django.db import DatabaseError
from django.http import HttpRequest
from django.http.cookie import parse_cookie
from django.utils import timezone
from django.utils.translation import gettext

from games.players.cookies import session_key_in
from games.players.models import Player, Role, Token
from games.prepared import Prepared
from games.runtime.refusals import Refusal

GUEST_KEY = "guest"
_A_DAY = timedelta(days=1)

_HOLDER = Prepared(lambda digest: Player.objects.filter(is_active=True, tokens__digest=digest))
_GUEST = Prepared(lambda key: Player.objects.filter(is_active=True, role=Role.GUEST, pk=key))


def issue_token(player: Player, label: str = "") -> str:
    token = secrets.token_urlsafe(32)
    Token.objects.create(player=player, digest=_digest(token), label=label)
    return token


def player_for_header(authorization: str) -> Player:
    """The player that an `Authorization` header names, or a `Refusal`."""
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer" or not (player := _find(_HOLDER, _digest(token.strip()))):
        raise Refusal(401, "bad_token", gettext("The bearer token is not known here."))
    return player


def session_guest(request: HttpRequest) -> Player | None:
    if guest_id := request.session.get(GUEST_KEY):
        return _find(_GUEST, guest_id)
    return None


class SocketCredentials(NamedTuple):
    authorization: str | None = None
    session_key: str | None = None

    @classmethod
    def of(cls, scope: Mapping[str, Any]) -> "SocketCredentials":
        """The bearer header, or else the cookie if it comes from an allowed origin."""
        headers = {key.decode("latin-1"): text.decode("latin-1") for key, text in scope["headers"]}
        if "authorization" in headers:
            return cls(authorization=headers["authorization"])
        if not _origin_is_allowed(headers, secure=scope.get("scheme") == "wss"):
            return cls()
        cookies = parse_cookie(headers.get("cookie", ""))
        return cls(session_key=session_key_in(cookies))

    def player(self) -> Player | None:
        if self.authorization is not None:
            return player_for_header(self.authorization)
        if not self.session_key:
            return None
        request = HttpRequest()
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(self.session_key)
        account = get_user(request)
        return account if isinstance(account, Player) else session_guest(request)


def _origin_is_allowed(headers: Mapping[str, str], *, secure: bool) -> bool:
    """Any page can open a socket with our cookies, so only our own pages' count.

    Channels' validator would let in another port of the same host, which may be another site.
    """
    host = headers.get("host", "")
    # Behind a proxy that ends TLS, a page on https reaches us over plain ws.
    own = [f"https://{host}"] if secure else [f"https://{host}", f"http://{host}"]
    return headers.get("origin") in [*own, *settings.CSRF_TRUSTED_ORIGINS]


def _find(query: Prepared[Player], key: str) -> Player | None:
    player, now = query.one(key), timezone.now()
    if player and player.is_guest and now - (player.last_login or player.joined_at) > _A_DAY:
        # A guest never logs in, so this column holds their last day of use, by which they are kept.
        with suppress(DatabaseError):
            Player.objects.filter(pk=player.pk).update(last_login=now)
    return player


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
