"""Making players, naming them and finding them by token."""

import secrets
from hashlib import sha256

from games.players.models import Player, Token
from games.players.names import clean_name, random_name
from games.refusals import Refusal


def create_guest(name: str | None = None) -> Player:
    player = Player(nickname=clean_name(name) if name else random_name())
    player.set_unusable_password()
    player.save(force_insert=True)
    return player


def rename_guest(player: Player, name: str) -> None:
    if not player.is_guest:
        raise Refusal(409, "not_a_guest", "An account goes by its username.")
    player.nickname = clean_name(name)
    player.save(update_fields=["nickname"])


def issue_token(player: Player) -> str:
    token = secrets.token_urlsafe(32)
    Token.objects.create(player=player, digest=_digest(token))
    return token


def player_for_header(authorization: str) -> Player:
    """The player that an `Authorization` header names, or a `Refusal`."""
    scheme, _, token = authorization.partition(" ")
    players = Player.objects.filter(tokens__digest=_digest(token.strip()), is_active=True)
    if scheme.lower() != "bearer" or not (player := players.first()):
        raise Refusal(401, "bad_token", "The bearer token is not known here.")
    return player


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
