"""What a profile says of each game."""

from datetime import date
from typing import Any, NamedTuple

from django.db.models import Count, Min, Q

from games.daily.streaks import Streak, streak_of
from games.engine import GAMES, Rules
from games.players.models import Player
from games.plays.models import EndReason
from games.profiles.charts import RatingChart, rating_chart
from games.ratings.history import course_of
from games.ratings.models import Rating


class Bests(NamedTuple):
    wins: int = 0
    time_ms: int | None = None
    moves: int | None = None


class GameSummary(NamedTuple):
    rules: Rules
    plays: int
    unaided: Bests
    assisted: Bests
    streak: Streak
    rating: Rating | None
    chart: RatingChart | None


def summaries(player: Player, today: date) -> list[GameSummary]:
    won = Q(end_reason=EndReason.WON)
    groups: list[dict[str, Any]] = [
        dict(group)
        for group in player.plays.filter(seq__gt=0, voided=False)
        .exclude(attempt__counts=False)
        .values("deal__game", "assisted")
        .annotate(
            count=Count("pk"),
            wins=Count("pk", filter=won),
            fastest=Min("best_time_ms", filter=won),
            fewest=Min("seq", filter=won),
        )
    ]
    ratings = {rating.game: rating for rating in player.ratings.filter(races__gt=0)}

    def summary(rules: Rules) -> GameSummary:
        own = [group for group in groups if group["deal__game"] == rules.key]
        bests = {g["assisted"]: Bests(g["wins"], g["fastest"], g["fewest"]) for g in own}
        rating = ratings.get(rules.key)
        return GameSummary(
            rules=rules,
            plays=sum(group["count"] for group in own),
            unaided=bests.get(False, Bests()),
            assisted=bests.get(True, Bests()),
            streak=streak_of(player, rules.key, today),
            rating=rating,
            chart=rating_chart(course_of(rating)) if rating else None,
        )

    return [summary(rules) for rules in GAMES.values()]
