"""Questions about follows and blocks. A block holds in both directions."""

from collections.abc import Collection, Iterable

from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from games.core.relations.models import Relation
from games.players.models import Player
from games.runtime.refusals import Refusal


def followed_by(player: Player) -> QuerySet[Player]:
    return Player.objects.filter(related_by__player=player, related_by__is_block=False)


def blocked_by(player: Player) -> QuerySet[Player]:
    return Player.objects.filter(related_by__player=player, related_by__is_block=True)


def circle_of(player: Player) -> list[str]:
    """The ids of the player and of everyone whom they follow."""
    return [player.id, *player.relations.filter(is_block=False).values_list("other", flat=True)]


def at_odds(player: Player, others: Iterable[Player]) -> set[str]:
    """The ids of those of `others` who have blocked `player`, or are blocked by them."""
    accounts = [other.id for other in others if other.username and other != player]
    if not (player.username and accounts):
        return set()
    either = Q(player=player, other__in=accounts) | Q(player__in=accounts, other=player)
    blocks = Relation.objects.filter(either, is_block=True).values_list("player", "other")
    return {key for pair in blocks for key in pair} - {player.id}


def blocks_among(player_ids: Collection[str]) -> set[frozenset[str]]:
    blocks = Relation.objects.filter(player__in=player_ids, is_block=True)
    return set(map(frozenset, blocks.values_list("player", "other")))


def require_no_block(player: Player, others: Iterable[Player]) -> None:
    """The refusal does not say who blocked whom."""
    if at_odds(player, others):
        message = gettext("That is not possible between you and one of these players.")
        raise Refusal(403, "not_accepting", message)
