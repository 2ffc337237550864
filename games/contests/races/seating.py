"""Taking, adding and freeing seats before the start."""

from bisect import insort

from django.utils import timezone
from django.utils.translation import gettext

from games.contests.races.changes import changing
from games.contests.races.checks import require_host, require_no_ghost, require_waiting
from games.contests.races.models import (
    LAPSE,
    MAX_SEATS,
    PLAY_KIND,
    Race,
    Seat,
    host_of,
)
from games.contests.races.reports import invited_to
from games.contests.races.settling import cancel
from games.core.plays import topics
from games.core.plays.services import create_play
from games.core.relations.reading import require_no_block
from games.players.activity_news import activity_changed
from games.players.models import SCRIPTED_ROLES, Player
from games.runtime.refusals import Refusal


def join(race_id: str, player: Player) -> Seat:
    """Give the player a seat, or return the one that they have."""
    with changing(race_id) as change:
        if seat := change.seat_of(player.id):
            return seat
        race = change.race
        require_waiting(race)
        require_no_block(player, (taken.player for taken in change.seats))
        invited = invited_to(race)
        has_room = player in invited or len(change.seats) + len(invited) < race.size
        if not has_room and race.size < MAX_SEATS and _is_returning(race, player):
            race.size, has_room = race.size + 1, True
        if len(change.seats) >= race.size:
            raise Refusal(409, "race_full", gettext("Every seat is taken."))
        if not has_room:
            raise Refusal(
                409, "seats_kept", gettext("The seats are kept for the last race's racers.")
            )
        seat = add_racer(race, change.seats, player)
        if not race.veiled:
            change.notify(topics.SEATED, player.id)
        change.made = True
        return seat


def _is_returning(race: Race, player: Player) -> bool:
    """Whether they raced in this series, and then sat out the last race. They get a new seat."""
    rounds = player.seats.filter(race__series=race.series).values_list("race__round", flat=True)
    return 0 < max(rounds, default=0) < race.round - 1


def add_racer(race: Race, seats: list[Seat], player: Player) -> Seat:
    """Make a play and a seat, and add it to `seats`. The race is locked, or is being made."""
    play = create_play(player, race.deal, PLAY_KIND, race.id, terms=race.terms)
    seat = Seat(race=race, player=player, play=play, number=_number(race, seats, player))
    seat.check_at = None if player.role in SCRIPTED_ROLES else play.created_at + LAPSE
    seat.save(force_insert=True)
    insort(seats, seat, key=lambda taken: taken.number)
    return seat


def _number(race: Race, seats: list[Seat], player: Player) -> int:
    """A racer keeps one seat number through a whole series."""
    series = {seat.number: seat.player_id for seat in seats}
    if race.round > 1:
        series = dict(Seat.objects.filter(race__series=race.series).values_list("number", "player"))
    own = (number for number, player_id in series.items() if player_id == player.id)
    return min(own, default=max(series, default=0) + 1)


def add_seat(race_id: str, host: Player) -> None:
    with changing(race_id) as change:
        require_host(change, host)
        require_waiting(change.race)
        require_no_ghost(change, gettext("A recorded run is raced by one at a time."))
        if change.race.size == MAX_SEATS:
            message = gettext("A race has at most %(most)s seats.") % {"most": MAX_SEATS}
            raise Refusal(409, "race_full", message)
        change.race.size, change.made = change.race.size + 1, True


def free_seat(race_id: str, caller: Player, player_id: str) -> None:
    """Give up a seat that is taken or kept: one's own or, as the host, anyone's.

    The last person out cancels the race, as does either of two who race by invitation.
    """
    with changing(race_id) as change:
        if player_id != caller.id:
            require_host(change, caller)
        require_waiting(change.race)
        kept = Seat.objects.filter(race__rematch=change.race, player=player_id, is_kept=True)
        change.made = bool(kept.update(is_kept=False))
        if not (seat := change.seat_of(player_id)):
            return
        if change.race.by_invitation:
            cancel(change, timezone.now())
            return
        activity_changed(player_id)
        change.seats.remove(seat)
        change.notify(topics.UNSEATED, seat.play_id)
        seat.play.delete()
        if not host_of(change.race, change.seats):
            cancel(change, timezone.now())
        change.made = True
