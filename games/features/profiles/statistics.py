"""What a profile says of each game that its player has played."""

from datetime import date
from typing import Any, NamedTuple

from django.db.models import Count, Min, Q

from games.contests.daily.streaks import Streak, streak_of
from games.core.plays.models import EndReason
from games.core.plays.unaided import TIMED_WIN
from games.core.ratings.history import course_of
from games.core.ratings.models import Rating
from games.core.terms.categories import CATEGORIES, Category
from games.features.profiles.charts import RatingChart, rating_chart
from games.features.profiles.progress import Progress, progress_of
from games.players.models import Player


class Bests(NamedTuple):
    wins: int = 0
    time_ms: int | None = None
    moves: int | None = None


class GameSummary(NamedTuple):
    category: Category
    plays: int
    unaided: Bests
    assisted: Bests
    streak: Streak | None
    rating: Rating | None
    chart: RatingChart | None
    progress: Progress | None


def summaries(player: Player, today: date) -> list[GameSummary]:
    won = Q(end_reason=EndReason.WON)
    groups: list[dict[str, Any]] = [
        dict(group)
        for group in player.plays.filter(seq__gt=0, voided=False)
        .exclude(attempt__counts=False)
        .annotate(is_full=Q(deal__opening=""))
        .values("deal__game", "is_full", "assisted")
        .annotate(
            count=Count("pk"),
            wins=Count("pk", filter=won),
            fastest=Min("best_time_ms", filter=TIMED_WIN),
            fewest=Min("seq", filter=won),
        )
    ]
    ratings = {rating.game: rating for rating in player.ratings.filter(races__gt=0)}

    def summary(category: Category) -> GameSummary:
        rules, is_full = category.rules, not category.is_sprint
        own = [g for g in groups if (g["deal__game"], g["is_full"]) == (rules.key, is_full)]
        bests = {g["assisted"]: Bests(g["wins"], g["fastest"], g["fewest"]) for g in own}
        rating = ratings.get(category.key)
        return GameSummary(
            category=category,
            plays=sum(group["count"] for group in own),
            unaided=bests.get(False, Bests()),
            assisted=bests.get(True, Bests()),
            streak=streak_of(player, rules.key, today) if is_full else None,
            rating=rating,
            chart=rating_chart(course_of(rating)) if rating else None,
            progress=progress_of(player, category) if own else None,
        )

    played = [each for each in map(summary, CATEGORIES.values()) if each.plays or each.rating]
    return sorted(played, key=lambda each: -each.plays)
