"""What the home page tells someone who has played before, and what it offers at a quiet hour."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet, Sum
from django.utils import timezone

from games.contests.daily.models import Attempt, Daily
from games.contests.daily.streaks import Streak, streak_of
from games.contests.races.meetings import latest_meetings
from games.contests.tournaments.listing import for_the_home_page
from games.core.plays.models import SEALED, Play
from games.core.ratings.models import POINTS_A_MU, Rating
from games.core.relations.reading import followed_by
from games.core.terms.categories import CATEGORIES, Category
from games.engine import GAMES, Rules
from games.features.lobby.ghosts import recent_wins
from games.features.profiles.own_games import awaiting_rivals, unfinished
from games.players.models import Player

MOST_SHOWN = 4
TREND = timedelta(days=7)


class TodaysDaily(NamedTuple):
    rules: Rules
    daily: Daily | None
    """None until somebody opens it."""
    attempt: Attempt | None
    streak: Streak | None


class RatingTrend(NamedTuple):
    category: Category
    rating: Rating
    change: int


def home_context(player: Player | None) -> dict[str, Any]:
    returning = player if player and player.plays.filter(seq__gt=0).exists() else None
    context = {
        "dailies": _dailies(returning),
        "wins": recent_wins(MOST_SHOWN),
        "tournaments": for_the_home_page(player, MOST_SHOWN),
        "unfinished": _to_resume(player) if player else [],
        "follows_anyone": player and followed_by(player).exists(),
    }
    if returning is None:
        return context
    return {
        **context,
        "is_returning": True,
        "awaiting": awaiting_rivals(returning)[:MOST_SHOWN],
        "meetings": latest_meetings(returning, MOST_SHOWN),
        "ratings": [_trend(rating) for rating in returning.ratings.filter(races__gt=0)],
    }


def _to_resume(player: Player) -> QuerySet[Play]:
    """A turn that has not begun is among the page's notices already."""
    return unfinished(player).exclude(veiled_among=SEALED, started_at=None)[:MOST_SHOWN]


def _dailies(player: Player | None) -> list[TodaysDaily]:
    """The featured game's, and any other that the player keeps up."""
    today = timezone.now().date()
    dailies = {daily.game: daily for daily in Daily.objects.filter(game__in=GAMES, day=today)}
    attempts = player.attempts.filter(daily__in=dailies.values(), counts=True) if player else None
    own = (
        {}
        if attempts is None
        else {a.play.deal.game: a for a in attempts.select_related("play__deal")}
    )
    featured, *others = [
        TodaysDaily(
            rules, dailies.get(key), own.get(key), streak_of(player, key, today) if player else None
        )
        for key, rules in GAMES.items()
    ]
    return [featured, *(it for it in others if it.attempt or (it.streak and it.streak.current))]


def _trend(rating: Rating) -> RatingTrend:
    lately = rating.changes.filter(made_at__gt=timezone.now() - TREND, taken_back=False)
    change = lately.aggregate(mu=Sum("mu_change"))["mu"] or 0
    return RatingTrend(CATEGORIES[rating.game], rating, round(change * POINTS_A_MU))
