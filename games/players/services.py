"""Making and naming players."""

from django.db import transaction
from django.utils.translation import gettext

from games.players.models import Player, Role
from games.players.names import clean_name, random_name
from games.runtime.refusals import Refusal


def create_guest(name: str | None = None) -> Player:
    return create_without_login(Role.GUEST, nickname=clean_name(name) if name else random_name())


def create_without_login(role: Role, **name_fields: object) -> Player:
    player = Player(role=role, **name_fields)
    player.set_unusable_password()
    player.save(force_insert=True)
    return player


@transaction.atomic
def rename_guest(player: Player, name: str) -> None:
    """Plays that have begun keep the old name, so that nobody can rewrite what others saw."""
    if not player.is_guest:
        raise Refusal(409, "not_a_guest", gettext("An account goes by its username."))
    player.plays.filter(started_at__isnull=False, nickname=None).update(nickname=player.nickname)
    player.nickname = clean_name(name)
    player.save(update_fields=["nickname"])


def lock(player: Player) -> Player:
    """Lock the player's row until the transaction ends, and return it freshly read."""
    return Player.objects.select_for_update(no_key=True).get(pk=player.pk)


def lock_in_order(one: Player, other: Player) -> tuple[Player, Player]:
    """Lock both, in the order of their ids, which prevents deadlocks. Return them freshly read."""
    rows = Player.objects.filter(pk__in=[one.pk, other.pk]).order_by("pk")
    fresh = {player.pk: player for player in rows.select_for_update(no_key=True)}
    return fresh[one.pk], fresh[other.pk]
