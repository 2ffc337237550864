"""Following and blocking."""

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext

from games.core.plays.contests import CONTESTS
from games.core.relations.models import Relation
from games.players.activity_news import activity_changed
from games.players.models import Player
from games.players.services import lock_in_order
from games.runtime.refusals import Refusal

MOST_FOLLOWED, MOST_BLOCKED = 500, 1000

blocked = Signal()
"""`player` has blocked `other`. Sent inside that transaction, with both of them locked."""


@transaction.atomic
def follow(player: Player, other: Player) -> None:
    lock_in_order(player, other)
    if other.relations.filter(other=player, is_block=True).exists():
        raise Refusal(403, "not_accepting", gettext("You cannot follow this player."))
    if player.relations.filter(other=other, is_block=True).exists():
        raise Refusal(403, "not_accepting", gettext("You have blocked this player."))
    _relate(player, other, is_block=False)


@transaction.atomic
def block(player: Player, other: Player) -> None:
    lock_in_order(player, other)
    _relate(player, other, is_block=True)
    other.relations.filter(other=player, is_block=False).delete()
    blocked.send(Relation, player=player, other=other)
    for contest in CONTESTS.values():
        contest.keep_apart(player, other)
    activity_changed(other.id)


def forget(player: Player, other: Player, *, is_block: bool) -> None:
    player.relations.filter(other=other, is_block=is_block).delete()
    activity_changed(player.id)


def _relate(player: Player, other: Player, *, is_block: bool) -> None:
    most = MOST_BLOCKED if is_block else MOST_FOLLOWED
    if player.relations.filter(is_block=is_block).exclude(other=other).count() >= most:
        message = gettext("That list is full: it holds %(most)s players.") % {"most": most}
        raise Refusal(409, "list_full", message)
    player.relations.update_or_create(other=other, defaults={"is_block": is_block})
    activity_changed(player.id)
