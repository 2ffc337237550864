"""Making players and naming them, and what can become of an account."""

from django.db import transaction

from games.players import signals
from games.players.doorkeeper import recheck_sockets
from games.players.models import Player, Role
from games.players.names import clean_name, random_name
from games.refusals import Refusal


def create_guest(name: str | None = None) -> Player:
    return create_without_login(Role.GUEST, nickname=clean_name(name) if name else random_name())


def create_without_login(role: Role, **name_fields: object) -> Player:
    player = Player(role=role, **name_fields)
    player.set_unusable_password()
    player.save(force_insert=True)
    return player


def rename_guest(player: Player, name: str) -> None:
    if not player.is_guest:
        raise Refusal(409, "not_a_guest", "An account goes by its username.")
    player.nickname = clean_name(name)
    player.save(update_fields=["nickname"])


def lock(player: Player) -> Player:
    """The player as they are now. Others who ask wait until the caller's transaction ends."""
    return Player.objects.select_for_update(no_key=True).get(pk=player.pk)


@transaction.atomic
def merge(guest: Player, account: Player) -> None:
    signals.merging.send(Player, guest=guest, account=account)
    if not guest.listed:
        Player.objects.filter(pk=account.pk).update(listed=False)
    recheck_sockets(guest)


@transaction.atomic
def declare_bot(player: Player) -> None:
    """There is no way back, or a program's results could be passed off as a person's."""
    if player.is_guest:
        raise Refusal(403, "accounts_only", "Only an account can declare itself a bot.")
    player.role = Role.PROGRAM
    player.save(update_fields=["role"])
    signals.standing_changed.send(Player, player=player)


@transaction.atomic
def set_banned(player: Player, banned: bool) -> None:
    player.is_active = not banned and player.role != Role.DELETED
    player.save(update_fields=["is_active"])
    signals.standing_changed.send(Player, player=player)
    recheck_sockets(player)


@transaction.atomic
def delete_account(player: Player) -> None:
    """Leave only a nameless row, for the races that others ran against it."""
    signals.deleting.send(Player, player=player)
    player.tokens.all().delete()
    player.groups.clear()
    player.user_permissions.clear()
    nobody = Player(pk=player.pk, role=Role.DELETED, is_active=False)
    nobody.listed = player.listed
    nobody.set_unusable_password()
    nobody.save(force_update=True)
    recheck_sockets(player)
