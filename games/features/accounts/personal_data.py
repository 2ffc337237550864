"""The account's own part of an export. Other apps have a module of this name for theirs."""

from django.db.models import QuerySet

from games.core.plays.models import Play
from games.players.models import Player, RetiredName
from games.runtime.admin_site import forget_in_admin_log

_SETTINGS = ("listed", "invitations_from", "shows_online", "streams")


def export(player: Player) -> dict[str, object]:
    fields = ("id", "username", "email", "role", "joined_at", "last_login", *_SETTINGS)
    return {
        "account": {field: getattr(player, field) for field in fields},
        "former_names": list(player.former_names.values("name", "changed_at")),
        "guest_names": list(_named_plays(player).values("id", "nickname")),
        "merged_guests": list(Player.objects.filter(merged_into=player).values("id", "nickname")),
        "notices": list(player.notices.values("kind", "subject", "created_at")),
        "tokens": list(player.tokens.values("label", "created_at")),
        "ratings": [
            {"game": rating.game, "rating": rating.value, "races": rating.races}
            for rating in player.ratings.all()
        ],
        "phrases": list(player.seats.exclude(phrase="").values("race", "phrase")),
    }


def erase(player: Player) -> None:
    for name in filter(
        None, [player.username, *player.former_names.values_list("name", flat=True)]
    ):
        RetiredName.objects.get_or_create(digest=RetiredName.digest_of(name))
    player.former_names.all().delete()
    player.notices.all().delete()
    forget_in_admin_log(Player.objects.filter(pk=player.pk))
    _named_plays(player).update(nickname=None)
    player.tokens.all().delete()
    player.seats.exclude(phrase="").update(phrase="")


def _named_plays(player: Player) -> QuerySet[Play]:
    """Those that keep a name under which the player played as a guest."""
    return player.plays.exclude(nickname=None)
