"""Changing a player's name. An old username stays theirs, so that links to it still work."""

from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from games.core.bots.ghost_names import rename_ghosts
from games.players.models import FormerName, Player, ReservedName, RetiredName
from games.players.services import lock
from games.players.usernames import as_stored, new_username, shape_of

INTERVAL = timedelta(days=90)


def free_username(typed: str, holder: Player | None = None) -> str:
    """The username that is asked for, or a `ValidationError` if `holder` may not have it."""
    name = new_username(typed)
    shape, own = shape_of(name), [holder.pk] if holder else []
    others = Player.objects.exclude(pk__in=own)
    # In Greek and Cyrillic, a capital and its small letter can have different shapes.
    alike = FormerName.objects.filter(Q(shape=shape) | Q(lowered=name.lower()))
    former = alike.exclude(player__in=own, is_forwarded=True)
    if others.filter(username__iexact=name).exists():
        raise ValidationError(gettext("Someone has that name already."))
    retired = RetiredName.objects.filter(digest=RetiredName.digest_of(name))
    if retired.exists():
        raise ValidationError(gettext("That name was in use lately. Choose another."))
    if others.filter(username_shape=shape).exists() or former.exists():
        raise ValidationError(gettext("That looks too much like a name that someone has."))
    if any(r.shape == shape or r.name.lower() == name.lower() for r in ReservedName.objects.all()):
        raise ValidationError(gettext("That name is kept for the site. Choose another."))
    return name


def present_username(typed: str) -> str:
    """An old name still logs in, as someone whom a moderator renamed may not know the new one."""
    name = as_stored(typed)
    former = FormerName.objects.filter(lowered=name.lower()).values_list("player__username")
    return next((username for (username,) in former if username), name)


def next_rename_at(player: Player) -> datetime | None:
    """None if they may rename now, as they may straight after a moderator has renamed them."""
    last = player.former_names.order_by("changed_at").last()
    allowed_at = last.changed_at + INTERVAL if last and last.is_forwarded else None
    return allowed_at if allowed_at and allowed_at > timezone.now() else None


@transaction.atomic
def rename(player: Player, typed: str) -> None:
    """At the player's own wish. Raises a `ValidationError`."""
    player = lock(player)
    if next_rename_at(player):
        raise ValidationError(gettext("You have changed your name too lately to change it again."))
    if (name := free_username(typed, player)) != player.username:
        _change(player, name, is_forwarded=True)


def replace_name(player: Player, name: str) -> None:
    """At a moderator's wish. The old name leads nowhere, and nobody can take it."""
    if player.is_guest:
        player.plays.filter(nickname=player.nickname).update(nickname=None)
    _change(player, name, is_forwarded=False)


def restore_name(player: Player, name: str) -> None:
    _change(player, name, is_forwarded=True, is_remembered=False)


def _change(player: Player, name: str, *, is_forwarded: bool, is_remembered: bool = True) -> None:
    if player.username:
        old = player.username
        if is_remembered:
            fields = {"name": old, "shape": shape_of(old), "is_forwarded": is_forwarded}
            fields["changed_at"] = timezone.now()
            player.former_names.update_or_create(lowered=old.lower(), defaults=fields)
        player.former_names.filter(name=name).delete()
        player.username = name
    else:
        player.nickname = name
    player.save()
    rename_ghosts(player)
