"""A rating's past, and its holder's score against each opponent."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Q

from games.core.ratings.models import FIRST_MU, Outcome, Rating, RatingChange, shown
from games.players.models import Player


class Rivalry(NamedTuple):
    opponent: Player
    wins: int
    draws: int
    losses: int


def course_of(rating: Rating) -> list[tuple[datetime, int]]:
    """The rating after each race that stands."""
    mu, course = FIRST_MU, []
    changes = rating.changes.filter(taken_back=False).order_by("made_at")
    for made_at, mu_change in changes.values_list("made_at", "mu_change"):
        mu += mu_change
        course.append((made_at, shown(mu)))
    return course


def rivalries(player: Player, first: Player | None = None, most: int = 8) -> list[Rivalry]:
    """The most frequent opponents in rated races. If `first` is an opponent, they head the list."""
    scores = (
        RatingChange.objects.filter(rating__player=player, taken_back=False)
        .values_list("opponent")
        .annotate(
            wins=Count("pk", filter=Q(outcome=Outcome.WIN)),
            draws=Count("pk", filter=Q(outcome=Outcome.DRAW)),
            losses=Count("pk", filter=Q(outcome=Outcome.LOSS)),
        )
    )
    first_id = first.id if first else None
    chosen = sorted(scores, key=lambda row: (row[0] != first_id, -sum(row[1:]), row[0]))[:most]
    opponents = Player.objects.in_bulk([row[0] for row in chosen])
    return [Rivalry(opponents[pk], *score) for pk, *score in chosen]
