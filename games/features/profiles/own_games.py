"""A player's way back to the games that they have not finished, and to their latest results."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from games.contests.practice.contest import Practice
from games.core.plays.models import EndReason, Play
from games.players.models import Player
from games.runtime.prepared import Prepared

LOOKED_AT = 20
"""Every page looks at this many of the visitor's newest plays, however many they have."""
FRESH = timedelta(minutes=30)

_WORTH_RESUMING = Q(ended_at=None) & ~Q(kind=Practice.kind, seq=0)
_NEWEST = Prepared(
    lambda player_id: _newest_first(Play.objects.filter(player=player_id))[:LOOKED_AT]
)


def unfinished(player: Player) -> QuerySet[Play]:
    return _newest_first(player.plays.filter(_WORTH_RESUMING))


def finished(player: Player) -> QuerySet[Play]:
    ended = player.plays.exclude(end_reason__in=["", EndReason.CANCELLED])
    return _newest_first(ended.exclude(kind=Practice.kind, seq=0))


def most_pressing(player: Player, now: datetime) -> Play | None:
    """A play whose clock is running, or else the newest that is unfinished or has just ended."""

    def is_pressing(play: Play) -> bool:
        if not play.ended_at:
            return bool(play.seq or play.kind != Practice.kind)
        return bool(play.started_at) and play.kind != Practice.kind and now - play.ended_at < FRESH

    plays = filter(is_pressing, _NEWEST.all(player.id))
    return min(plays, key=lambda play: bool(play.end_reason or not play.deadline), default=None)


def _newest_first(plays: QuerySet[Play]) -> QuerySet[Play]:
    return plays.select_related("deal").order_by("-created_at")
