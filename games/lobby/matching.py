"""The queue for a quick match. It lives in the database, so any process may pair any two."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import pairwise

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from games.deals.pool import NoDealReady
from games.deals.waiting import ask_for
from games.engine import GAMES, Rules
from games.lobby import queued
from games.lobby.models import Ticket
from games.players.models import Player
from games.races.creating import create_race
from games.races.models import Race, Seat
from games.races.starting import start_now
from games.ratings.models import Rating
from games.refusals import Refusal
from games.terms.values import Terms

TICKET_LAPSE = timedelta(seconds=5)
COUNTDOWN = timedelta(seconds=6)
"""It is longer than other races', as these racers still have to load the race's page."""
FIRST_GAP, GAP_A_SECOND = 100, 50
"""How far apart two ratings may be, and how that widens as either of them waits."""


def check_in(player: Player, rules: Rules, *, arriving: bool) -> Seat | None:
    """Keep the player in the queue, or give the seat that they have in a quick match."""
    if player.is_bot:
        raise Refusal(403, "people_only", gettext("Quick match is for people."))
    tickets = Ticket.objects.filter(player=player)
    if seat := _live_seats().filter(player=player).first():
        # The previous check-in may have made a new ticket just as the old one was matched.
        tickets.delete()
        return seat
    if arriving:
        tickets.exclude(game=rules.key).delete()
    if not tickets.filter(game=rules.key).update(seen_at=timezone.now()):
        rating = player.ratings.filter(game=rules.key).first() or Rating()
        ticket, _ = Ticket.objects.get_or_create(
            player=player, defaults={"game": rules.key, "rating": rating.value}
        )
        if ticket.game != rules.key:
            raise Refusal(409, "queued_elsewhere", gettext("You have joined another game's queue."))
    return None


def check_out(player: Player, rules: Rules) -> None:
    Ticket.objects.filter(player=player, game=rules.key).delete()


def waiting(now: datetime) -> QuerySet[Ticket]:
    return Ticket.objects.filter(seen_at__gt=now - TICKET_LAPSE)


def match_waiting(now: datetime) -> None:
    """Pair the waiting players, and drop lapsed tickets. Housekeeping calls this every second."""
    tickets = list(Ticket.objects.all())
    if any(ticket.seen_at <= now - TICKET_LAPSE for ticket in tickets):
        Ticket.objects.filter(seen_at__lte=now - TICKET_LAPSE).delete()
    for game, rules in GAMES.items():
        try:
            for pair in pairs([ticket for ticket in tickets if ticket.game == game], now):
                _seat(rules, [ticket.player_id for ticket in pair], now)
        except NoDealReady as shortage:
            ask_for(shortage.want)


def pairs(tickets: list[Ticket], now: datetime) -> Iterator[tuple[Ticket, Ticket]]:
    """Pair neighbours by rating. The pair that is furthest under its allowed gap goes first."""

    def slack(pair: tuple[Ticket, Ticket]) -> float:
        waited = max(0, (now - min(ticket.created_at for ticket in pair)).total_seconds())
        return FIRST_GAP + GAP_A_SECOND * waited - (pair[1].rating - pair[0].rating)

    left = sorted(tickets, key=lambda ticket: (ticket.rating, ticket.created_at))
    while len(left) > 1 and slack(best := max(pairwise(left), key=slack)) >= 0:
        yield best
        left = [ticket for ticket in left if ticket is not best[0] and ticket is not best[1]]


@transaction.atomic
def open_match(rules: Rules, players: list[Player]) -> Race:
    """Make a quick match that is already counting down. Raises `NoDealReady`."""
    terms = Terms(game=rules.key, boards="veiled")
    rated = all(player.is_ranked for player in players)
    race = create_race(terms, players, size=len(players), listed=True, matched=True, rated=rated)
    return start_now(race.id, COUNTDOWN)


@transaction.atomic
def _seat(rules: Rules, player_ids: list[str], now: datetime) -> None:
    tickets = waiting(now).filter(pk__in=player_ids, game=rules.key)
    if len(tickets.select_for_update(skip_locked=True)) < len(player_ids):
        return  # One has left, or another process has them.
    # A socket can renew a ticket in the instant after it became a seat.
    if seated := list(_live_seats().filter(player__in=player_ids).values_list("player", flat=True)):
        Ticket.objects.filter(pk__in=seated).delete()
        return
    open_match(rules, list(Player.objects.filter(pk__in=player_ids)))
    Ticket.objects.filter(pk__in=player_ids).delete()
    transaction.on_commit(lambda: queued.tell(player_ids))


def _live_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(race__matched=True, place=None, play__end_reason="")
