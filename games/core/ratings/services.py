"""Rating a race of two, and taking that back. Call each inside a transaction."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import Sum
from openskill.models import PlackettLuce

from games.core.leaderboards.posting import Result, post
from games.core.plays.models import Play
from games.core.ratings.models import FIRST_SIGMA, Outcome, Rating, RatingChange
from games.players.models import Player

FIGURES = ("rating", "races", "provisional")

LATELY = timedelta(days=7)
SHARE_BY_LEAD = (1, 1, 0.5, 0.25)
"""The share of a win that counts, by the winner's recent lead over this opponent. Past 3, none."""

PROVISIONAL_PENALTY = 100_000
"""Added to a provisional rating's key on the table, so that it ranks below every settled one."""

_LEAST_SIGMA = 1.0
_MODEL = PlackettLuce()


def leaderboard_id(game: str) -> str:
    return f"ratings-{game}"


def rate(game: str, plays: Sequence[Play], places: Sequence[int], at: datetime) -> None:
    ratings = _lock(game, [play.player_id for play in plays])
    first, second = (ratings[play.player_id] for play in plays)
    outcome = Outcome((places[0] < places[1]) - (places[0] > places[1]))
    share = _share(first, second, outcome, at)
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in (first, second)]
    rated = _MODEL.rate(teams, ranks=list(places))
    sides = ((first, second, outcome), (second, first, -outcome))
    for play, [new], (rating, rival, result) in zip(plays, rated, sides, strict=True):
        change = RatingChange(
            play=play,
            rating=rating,
            opponent_id=rival.player_id,
            outcome=result,
            mu_before=rating.mu,
            mu_change=share * (new.mu - rating.mu),
            sigma_change=share * (new.sigma - rating.sigma),
            share=share,
            made_at=at,
        )
        _apply(rating, change, 1)
        change.was_provisional = rating.is_provisional
        change.save(force_insert=True)


def apply_voiding(room: str) -> None:
    """Take back a race's changes if either result is voided, and restore them if neither is."""
    changes = RatingChange.objects.filter(play__room=room).select_related("rating", "play")
    if not (found := list(changes)):
        return
    ratings = _lock(found[0].rating.game, [change.rating.player_id for change in found])
    found = list(changes.all())  # Read them again, now that they are locked.
    voided = any(change.play.voided for change in found)
    for change in found:
        if change.taken_back != voided:
            change.taken_back = voided
            change.save(update_fields=["taken_back"])
            _apply(ratings[change.rating.player_id], change, -1 if voided else 1)


def post_ratings(player: Player) -> None:
    """Put the player on each game's table, or take them off, as their standing now requires."""
    for rating in player.ratings.select_for_update().order_by("game"):
        _post(rating)


def _post(rating: Rating) -> None:
    figures = {"rating": rating.value, "races": rating.races, "provisional": rating.is_provisional}
    key = PROVISIONAL_PENALTY * rating.is_provisional - rating.value
    result = Result(key // 5, key, figures)
    stands = rating.races and rating.player.is_ranked
    post(leaderboard_id(rating.game), rating.player_id, result if stands else None)


def _lock(game: str, player_ids: list[str]) -> dict[str, Rating]:
    """Lock the ratings in the order of their players' ids, which prevents deadlocks."""
    locking = Rating.objects.select_for_update()
    return {pk: locking.get_or_create(player_id=pk, game=game)[0] for pk in sorted(player_ids)}


def _share(rating: Rating, rival: Rating, outcome: Outcome, at: datetime) -> float:
    meetings = rating.changes.filter(
        opponent=rival.player_id, taken_back=False, made_at__gt=at - LATELY
    )
    lead = max(0, outcome * (meetings.aggregate(lead=Sum("outcome"))["lead"] or 0))
    return SHARE_BY_LEAD[lead] if lead < len(SHARE_BY_LEAD) else 0


def _apply(rating: Rating, change: RatingChange, sign: int) -> None:
    rating.mu += sign * change.mu_change
    rating.sigma = min(max(rating.sigma + sign * change.sigma_change, _LEAST_SIGMA), FIRST_SIGMA)
    rating.races += sign
    rating.save()
    _post(rating)
