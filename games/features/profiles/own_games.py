"""A player's way back to the games that they have not finished, and to their latest results."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from games.core.plays.contests import CONTESTS
from games.core.plays.models import SEALED, EndReason, Play
from games.players.models import Player

LOOKED_AT = 20
"""Every page looks at this many of the visitor's newest plays, however many they have."""
FRESH = timedelta(minutes=30)


def unfinished(player: Player) -> QuerySet[Play]:
    return _newest_first(player.plays.filter(ended_at=None).exclude(_untouched()))


def finished(player: Player) -> QuerySet[Play]:
    return _ended(player).exclude(veiled_among=SEALED)


def awaiting_rivals(player: Player) -> QuerySet[Play]:
    """Turns that have been played, in races at any time that have no result yet."""
    return _ended(player).filter(veiled_among=SEALED)


def _ended(player: Player) -> QuerySet[Play]:
    ended = player.plays.exclude(end_reason__in=["", EndReason.CANCELLED])
    return _newest_first(ended.exclude(_untouched()))


def most_pressing(player: Player, now: datetime) -> Play | None:
    """A play whose clock is running, or else the newest that is unfinished or just ended unseen."""

    def is_pressing(play: Play) -> bool:
        if play.is_sealed:  # The strip of notices tells of its turn and of its result.
            return bool(play.deadline and not play.ended_at)
        if not play.ended_at:
            return bool(play.seq or play.contest.has_results)
        is_news = not play.result_seen and now - play.ended_at < FRESH
        return bool(play.started_at) and play.contest.has_results and is_news

    plays = filter(is_pressing, _newest_first(player.plays.all())[:LOOKED_AT])
    return min(plays, key=lambda play: bool(play.end_reason or not play.deadline), default=None)


def _untouched() -> Q:
    """The plays with no move, in which nothing was at stake."""
    return Q(seq=0, kind__in=[kind for kind, each in CONTESTS.items() if not each.has_results])


def _newest_first(plays: QuerySet[Play]) -> QuerySet[Play]:
    return plays.select_related("deal").order_by("-created_at")
