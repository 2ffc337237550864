"""The plays that a player's own progress and personal bests are taken from."""

from django.db.models import Q, QuerySet

from games.core.plays.models import EndReason, Play
from games.core.terms.categories import Category
from games.players.models import Player

TIMED_WIN = Q(end_reason=EndReason.WON, uploaded_at=None)
"""Only the server's own clock sets a best time."""


def unaided_plays(player: Player, category: Category) -> QuerySet[Play]:
    """Those with a move that were neither assisted nor voided."""
    length = ~Q(deal__opening="") if category.is_sprint else Q(deal__opening="")
    return player.plays.filter(
        length, deal__game=category.rules.key, seq__gt=0, assisted=False, voided=False
    )
