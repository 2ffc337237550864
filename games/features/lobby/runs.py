"""Quick match with nobody there: take a stranger's waiting *run*, or set one for the next."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from games.contests.races.changes import changing
from games.contests.races.creating import create_race
from games.contests.races.models import UNDECIDED, Race, Seat, waiting_line
from games.contests.races.seating import sit_down
from games.core.deals.waiting import waits_for_a_deal
from games.core.ratings.grades import grade_for, rating_of
from games.core.relations.reading import at_odds
from games.core.terms.categories import Category
from games.core.terms.presets import RATED
from games.core.terms.values import Difficulty, RaceTerms
from games.features.lobby.matching import live_seat_of, require_person
from games.players.models import Player
from games.players.services import lock
from games.runtime.refusals import Refusal
from games.solver.sprints import SPRINT_GRADES

MOST_WAITING = 5
WIDEST_GAP = 400
TIME_TO_START = timedelta(minutes=10)
"""For whoever takes a run. After that they have lost, so that no seat is held or dodged."""
_LOOKED_AT = 12
"""In each line, on each side of the player's rating. Some may be their own, or blocked."""


@waits_for_a_deal
@transaction.atomic
def take_or_set_a_run(player: Player, category: Category) -> Seat:
    require_person(player)
    player = lock(player)
    player.tickets.all().delete()
    if seat := live_seat_of(player):  # The queue found someone at the last moment.
        return seat
    grade = grade_for(category, [player])
    # A run has its setter's grade, which suits both if it is no harder than the taker's.
    suitable: list[Difficulty] = ["fair"]
    if category.is_sprint:
        suitable = [*SPRINT_GRADES[: SPRINT_GRADES.index(grade) + 1]]
    lines = [waiting_line(category, each, rated=player.is_ranked) for each in suitable]
    for race_id in _nearest(lines, player, rating_of(player, category)):
        if seat := _take(race_id, player):
            return seat
    return _set(player, category, suitable[-1])


def _nearest(lines: list[str], player: Player, rating: int) -> list[str]:
    """The runs nearest in rating first, and then the oldest. It reads a few rows of an index."""
    found: list[tuple[int, datetime, str]] = []
    for line in lines:
        runs = Race.objects.filter(offered_in=line).values_list(
            "offered_at_rating", "created_at", "pk"
        )
        above = runs.filter(offered_at_rating__range=(rating, rating + WIDEST_GAP))
        below = runs.filter(offered_at_rating__range=(rating - WIDEST_GAP, rating - 1))
        for side in (
            above.order_by("offered_at_rating", "created_at"),
            below.order_by("-offered_at_rating", "-created_at"),
        ):
            found += [(abs((its or 0) - rating), at, pk) for its, at, pk in side[:_LOOKED_AT]]
    seats = Seat.objects.filter(race__in=[pk for *_, pk in found]).select_related("player")
    setters = {seat.race_id: seat.player for seat in seats}
    unwelcome = {player.id, *at_odds(player, setters.values())}
    return [pk for *_, pk in sorted(found) if setters[pk].id not in unwelcome]


def _take(race_id: str, player: Player) -> Seat | None:
    """None if someone else was quicker."""
    with changing(race_id) as change:
        race = change.race
        if not (race.offered_in and race.is_open):
            return None
        race.offered_in, race.closes_at = None, timezone.now() + TIME_TO_START
        race.rated &= change.seats[0].player.is_ranked
        seat = sit_down(change, player)
        seat.was_reminded = True
        seat.save(update_fields=["was_reminded"])
        return seat


def _set(player: Player, category: Category, difficulty: Difficulty) -> Seat:
    own = player.seats.filter(place=None, race__matched=True, race__state__in=UNDECIDED)
    alone = own.filter(race__start="any_time").exclude(race__seats__number__gt=1)
    if alone.count() >= MOST_WAITING:
        message = gettext(
            "You have %(most)s runs waiting for a rival. Try again once one is taken."
        )
        raise Refusal(409, "too_many_runs", message % {"most": MOST_WAITING})
    terms = RaceTerms(
        game=category.rules.key, length=category.length, start="any_time", **RATED
    ).model_copy(update={"difficulty": difficulty})
    return create_race(terms, [player], matched=True, rated=player.is_ranked).seats.get()
