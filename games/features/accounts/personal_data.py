"""The account's own part of an export. Other apps have a module of this name for theirs."""

from django.db.models import QuerySet

from games.core.plays.models import Play
from games.players.models import Player

_SETTINGS = ("listed", "invitations_from", "shows_online", "streams")


def export(player: Player) -> dict[str, object]:
    fields = ("id", "username", "email", "role", "joined_at", "last_login", *_SETTINGS)
    return {
        "account": {field: getattr(player, field) for field in fields},
        "former_names": list(player.former_names.values("name", "changed_at")),
        "guest_names": list(_named_plays(player).values("id", "nickname")),
        "tokens": list(player.tokens.values("label", "created_at")),
        "ratings": [
            {"game": rating.game, "rating": rating.value, "races": rating.races}
            for rating in player.ratings.all()
        ],
        "phrases": list(player.seats.exclude(phrase="").values("race", "phrase")),
    }


def erase(player: Player) -> None:
    player.former_names.all().delete()
    _named_plays(player).update(nickname=None)
    player.tokens.all().delete()
    player.seats.exclude(phrase="").update(phrase="")


def _named_plays(player: Player) -> QuerySet[Play]:
    """Those that keep a name under which the player played as a guest."""
    return player.plays.exclude(nickname=None)
