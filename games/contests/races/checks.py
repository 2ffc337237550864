"""The conditions that several changes to a race share. Each raises a `Refusal`."""

from django.utils.translation import gettext

from games.contests.races.changes import RaceChange
from games.contests.races.models import Race, RaceState, Seat, host_of, people_in
from games.players.models import Player, Role
from games.runtime.refusals import Refusal


def race_begun() -> Refusal:
    return Refusal(409, "race_begun", gettext("This race has already begun."))


def not_seated() -> Refusal:
    return Refusal(403, "not_seated", gettext("You have no seat in this race."))


def require_open(race: Race) -> None:
    if race.state == RaceState.CANCELLED:
        raise Refusal(409, "race_cancelled", gettext("This race was cancelled."))
    if race.is_any_time and not race.is_open:
        raise Refusal(409, "race_closed", gettext("This race has closed."))
    if not race.is_open:
        raise race_begun()


def require_no_ghost(change: RaceChange, reason: str) -> None:
    if any(seat.player.role == Role.GHOST for seat in change.seats):
        raise Refusal(409, "ghost", reason)


def require_seat(change: RaceChange, player: Player) -> Seat:
    if seat := change.seat_of(player.id):
        return seat
    raise not_seated()


def require_host(change: RaceChange, player: Player) -> Seat:
    seat, race = require_seat(change, player), change.race
    if race.by_invitation:
        raise Refusal(403, "not_host", gettext("A race by invitation has no host."))
    if race.matched and race.is_any_time:
        raise Refusal(403, "not_host", gettext("A quick match has no host."))
    # A program can host with no socket open, so a race's maker keeps their rights while away.
    is_its_maker = race.round == 1 and [seat] == people_in(change.seats)[:1]
    if not is_its_maker and seat is not host_of(race, change.seats):
        raise Refusal(403, "not_host", gettext("Only the host can do that."))
    return seat
