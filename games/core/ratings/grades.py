"""How strong players are taken to be, and which grade of sprint suits them."""

from collections.abc import Collection

from games.core.ratings.models import Rating
from games.core.terms.categories import Category
from games.players.models import Player
from games.solver.sprints import SprintGrade

RACES_AS_A_NEWCOMER = 5
MEDIUM_FROM, HARD_FROM = 1400, 1650


def grade_for(category: Category, players: Collection[Player]) -> SprintGrade:
    """The one that suits the weakest. A guest has no rating, and so is a newcomer."""
    settled = Rating.objects.filter(
        player__in=players, game=category.key, races__gte=RACES_AS_A_NEWCOMER
    )
    values = [rating.value for rating in settled]
    if len(values) < len(players) or min(values) < MEDIUM_FROM:
        return "gentle"
    return "medium" if min(values) < HARD_FROM else "hard"


def rating_of(player: Player, category: Category) -> int:
    """Guests and newcomers count as the first rating."""
    return (player.ratings.filter(game=category.key).first() or Rating()).value
