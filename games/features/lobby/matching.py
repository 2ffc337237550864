"""The queue for a quick match. It lives in the database, so any process may pair any two."""

from collections.abc import Container, Iterator
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from games.contests.races.creating import create_race
from games.contests.races.models import Race, Seat
from games.contests.races.starting import start_now
from games.contests.shared.contest import on_the_clock
from games.core.deals.pool import NoDealReady
from games.core.deals.waiting import ask_for
from games.core.ratings.grades import grade_for, rating_of
from games.core.relations.reading import blocks_among
from games.core.terms.categories import CATEGORIES, Category
from games.core.terms.presets import QUICK_MATCH
from games.core.terms.values import Terms
from games.features.lobby import queued
from games.features.lobby.models import Ticket
from games.players.models import Player
from games.runtime.live.housekeeping import Guard
from games.runtime.refusals import Refusal

TICKET_LAPSE = timedelta(seconds=5)
COUNTDOWN = timedelta(seconds=6)
"""It is longer than other races', as these racers still have to load the race's page."""
FIRST_GAP, GAP_A_SECOND = 100, 50
"""How far apart two ratings may be, and how that widens as either of them waits."""


_guard = Guard()


def check_in(player: Player, category: Category) -> Seat | None:
    """Keep the player in the queue, or give the seat that they have in a quick match."""
    require_person(player)
    if seat := live_seat_of(player):
        # The previous check-in may have made a new ticket just as the old one was matched.
        player.tickets.all().delete()
        return seat
    seen = {"seen_at": timezone.now()}
    player.tickets.update_or_create(
        game=category.key,
        defaults=seen,
        create_defaults={**seen, "rating": rating_of(player, category)},
    )
    return None


def require_person(player: Player) -> None:
    if player.is_bot:
        raise Refusal(403, "people_only", gettext("Quick match is for people."))


def live_seat_of(player: Player) -> Seat | None:
    """Their seat in a quick match against someone who is here."""
    matched = player.seats.filter(race__matched=True, race__start="together")
    return matched.filter(place=None, play__end_reason="").first()


def check_out(player: Player, category: Category) -> None:
    Ticket.objects.filter(player=player, game=category.key).delete()


def waiting(now: datetime) -> QuerySet[Ticket]:
    return Ticket.objects.filter(seen_at__gt=now - TICKET_LAPSE)


def pairable(tickets: list[Ticket], now: datetime) -> list[Ticket]:
    """Nobody is paired while their clock is running in another game."""
    busy = on_the_clock({ticket.player_id for ticket in tickets}, now) if tickets else {}
    return [ticket for ticket in tickets if ticket.player_id not in busy]


def match_waiting(now: datetime) -> None:
    """Pair the waiting players, and drop lapsed tickets. Housekeeping calls this every second."""
    tickets = list(Ticket.objects.all())
    if any(ticket.seen_at <= now - TICKET_LAPSE for ticket in tickets):
        Ticket.objects.filter(seen_at__lte=now - TICKET_LAPSE).delete()
    for key in CATEGORIES:
        if len(queue := [ticket for ticket in tickets if ticket.game == key]) > 1:
            _guard.run(key, partial(_match, CATEGORIES[key], queue, now), now)


def _match(category: Category, queue: list[Ticket], now: datetime) -> None:
    blocks = blocks_among([ticket.player_id for ticket in queue])
    try:
        for pair in pairs(pairable(queue, now), now, blocks):
            _seat(category, [ticket.player_id for ticket in pair], now)
    except NoDealReady as shortage:
        ask_for(shortage.want)


def pairs(
    tickets: list[Ticket], now: datetime, blocks: Container[frozenset[str]] = ()
) -> Iterator[tuple[Ticket, Ticket]]:
    """Pair neighbours by rating. The pair that is furthest under its allowed gap goes first."""

    def slack(pair: tuple[Ticket, Ticket]) -> float:
        waited = max(0, (now - min(ticket.created_at for ticket in pair)).total_seconds())
        return FIRST_GAP + GAP_A_SECOND * waited - (pair[1].rating - pair[0].rating)

    def neighbours() -> Iterator[tuple[Ticket, Ticket]]:
        for index, ticket in enumerate(left):
            for later in range(index + 1, len(left)):
                if frozenset((ticket.player_id, left[later].player_id)) not in blocks:
                    yield ticket, left[later]
                    break

    left = sorted(tickets, key=lambda ticket: (ticket.rating, ticket.created_at))
    while (best := max(neighbours(), key=slack, default=None)) and slack(best) >= 0:
        yield best
        left = [ticket for ticket in left if ticket is not best[0] and ticket is not best[1]]


@transaction.atomic
def open_match(category: Category, players: list[Player]) -> Race:
    """Make a quick match that is already counting down. Raises `NoDealReady`."""
    terms = Terms(game=category.rules.key, length=category.length, **QUICK_MATCH[category.length])
    if category.is_sprint:
        terms = terms.model_copy(update={"difficulty": grade_for(category, players)})
    rated = all(player.is_ranked for player in players)
    race = create_race(terms, players, size=len(players), listed=True, matched=True, rated=rated)
    return start_now(race.id, COUNTDOWN)


@transaction.atomic
def _seat(category: Category, player_ids: list[str], now: datetime) -> None:
    # All of their tickets are locked, so that no other process seats them from another queue.
    tickets = Ticket.objects.filter(player__in=player_ids)
    if len(tickets.select_for_update(skip_locked=True)) < tickets.count():
        return
    queued_here = list(waiting(now).filter(player__in=player_ids, game=category.key))
    if len(pairable(queued_here, now)) == len(player_ids):
        open_match(category, list(Player.objects.filter(pk__in=player_ids)))
        tickets.delete()
        transaction.on_commit(lambda: queued.tell(player_ids))
