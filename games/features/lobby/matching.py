"""The queue for a quick match. It lives in the database, so any process may pair any two."""

from collections.abc import Container, Iterator
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from games.contests.races.creating import create_race
from games.contests.races.models import Race, Seat
from games.contests.races.starting import start_now
from games.core.deals.pool import NoDealReady
from games.core.deals.waiting import ask_for
from games.core.ratings.models import Rating
from games.core.relations.reading import blocks_among
from games.core.terms.categories import CATEGORIES, Category
from games.core.terms.presets import QUICK_MATCH
from games.core.terms.values import Terms
from games.features.lobby import queued
from games.features.lobby.models import Ticket
from games.players.models import Player
from games.runtime.refusals import Refusal

TICKET_LAPSE = timedelta(seconds=5)
COUNTDOWN = timedelta(seconds=6)
"""It is longer than other races', as these racers still have to load the race's page."""
FIRST_GAP, GAP_A_SECOND = 100, 50
"""How far apart two ratings may be, and how that widens as either of them waits."""


def check_in(
    player: Player, category: Category, *, arriving: bool, shared: bool = False
) -> Seat | None:
    """Keep the player in the queue, or give the seat that they have in a quick match.

    A player may wait in any number of `shared` queues, but in only one other.
    """
    if player.is_bot:
        raise Refusal(403, "people_only", gettext("Quick match is for people."))
    tickets = Ticket.objects.filter(player=player)
    if seat := _live_seats().filter(player=player).first():
        # The previous check-in may have made a new ticket just as the old one was matched.
        tickets.delete()
        return seat
    if arriving and not shared:
        tickets.filter(is_shared=False).exclude(game=category.key).delete()
    rating = player.ratings.filter(game=category.key).first() or Rating()
    fields: dict[str, object] = {"seen_at": timezone.now()}
    try:
        tickets.update_or_create(
            player=player,
            game=category.key,
            defaults=fields if shared else {**fields, "is_shared": False},
            create_defaults={"rating": rating.value, "is_shared": shared},
        )
    except IntegrityError:
        message = gettext("You have joined another game's queue.")
        raise Refusal(409, "queued_elsewhere", message) from None
    return None


def check_out(player: Player, category: Category) -> None:
    Ticket.objects.filter(player=player, game=category.key).delete()


def waiting(now: datetime) -> QuerySet[Ticket]:
    return Ticket.objects.filter(seen_at__gt=now - TICKET_LAPSE)


def match_waiting(now: datetime) -> None:
    """Pair the waiting players, and drop lapsed tickets. Housekeeping calls this every second."""
    tickets = list(Ticket.objects.all())
    if any(ticket.seen_at <= now - TICKET_LAPSE for ticket in tickets):
        Ticket.objects.filter(seen_at__lte=now - TICKET_LAPSE).delete()
    for key, category in CATEGORIES.items():
        try:
            queue = [ticket for ticket in tickets if ticket.game == key]
            blocks = blocks_among([t.player_id for t in queue]) if len(queue) > 1 else set()
            for pair in pairs(queue, now, blocks):
                players = [ticket.player_id for ticket in pair]
                if _seat(category, players, now):
                    tickets = [ticket for ticket in tickets if ticket.player_id not in players]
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
    rated = all(player.is_ranked for player in players)
    race = create_race(terms, players, size=len(players), listed=True, matched=True, rated=rated)
    return start_now(race.id, COUNTDOWN)


@transaction.atomic
def _seat(category: Category, player_ids: list[str], now: datetime) -> bool:
    # All of their tickets are locked, so that no other process seats them from another queue.
    tickets = Ticket.objects.filter(player__in=player_ids)
    if len(tickets.select_for_update(skip_locked=True)) < tickets.count():
        return False
    if waiting(now).filter(player__in=player_ids, game=category.key).count() < len(player_ids):
        return False
    # A socket can renew a ticket in the instant after it became a seat.
    if seated := list(_live_seats().filter(player__in=player_ids).values_list("player", flat=True)):
        Ticket.objects.filter(player__in=seated).delete()
        return False
    open_match(category, list(Player.objects.filter(pk__in=player_ids)))
    tickets.delete()
    transaction.on_commit(lambda: queued.tell(player_ids))
    return True


def _live_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(race__matched=True, place=None, play__end_reason="")
