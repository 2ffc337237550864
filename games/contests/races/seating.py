"""Taking, adding and freeing seats before the start."""

from bisect import insort
from datetime import datetime
from itertools import combinations

from django.utils import timezone
from django.utils.translation import gettext

from games.contests.races.changes import RaceChange, changing
from games.contests.races.checks import race_begun, require_host, require_no_ghost, require_open
from games.contests.races.models import (
    LAPSE,
    MAX_SEATS,
    MIN_SEATS,
    PLAY_KIND,
    Race,
    RaceState,
    Seat,
    people_in,
)
from games.contests.races.reports import invited_to
from games.contests.shared.plays import end_plays, exclude, withdraw_play
from games.core.deals.pool import put_back
from games.core.plays import topics
from games.core.plays.jobs import settle_ending
from games.core.plays.models import SEALED, EndReason
from games.core.plays.services import create_play
from games.core.relations.reading import blocks_among, require_no_block
from games.players.models import SCRIPTED_ROLES, Player
from games.runtime.live.hub import Broadcast
from games.runtime.refusals import Refusal


def join(race_id: str, player: Player) -> Seat:
    """Give the player a seat, or return the one that they have."""
    with changing(race_id) as change:
        if seat := change.seat_of(player.id):
            return seat
        require_open(change.race)
        if not change.race.has_host:  # Its link is not an invitation, even while a seat is free.
            raise Refusal(409, "race_full", gettext("Every seat is taken."))
        return sit_down(change, player)


def sit_down(change: RaceChange, player: Player, *, despite_blocks: bool = False) -> Seat:
    race = change.race
    require_open(race)
    if not despite_blocks:
        require_no_block(player, (taken.player for taken in change.seats))
    invited = invited_to(race)
    has_room = player in invited or len(change.seats) + len(invited) < race.size
    if not has_room and race.size < MAX_SEATS and _is_returning(race, player):
        race.size, has_room = race.size + 1, True
    if len(change.seats) >= race.size:
        raise Refusal(409, "race_full", gettext("Every seat is taken."))
    if not has_room:
        raise Refusal(409, "seats_kept", gettext("The seats are kept for the last race's racers."))
    if not (race.veiled or race.is_any_time):
        change.notices.append(Broadcast(f"{topics.SEATED}:{player.id}", 0, ""))
    change.made = True
    return add_racer(race, change.seats, player)


def _is_returning(race: Race, player: Player) -> bool:
    """Whether they raced in this series, and then sat out the last race. They get a new seat."""
    rounds = player.seats.filter(race__series=race.series).values_list("race__round", flat=True)
    return 0 < max(rounds, default=0) < race.round - 1


def add_racer(race: Race, seats: list[Seat], player: Player) -> Seat:
    """Make a play and a seat, and add it to `seats`. The race is locked, or is being made."""
    play = create_play(player, race.deal, PLAY_KIND, race.id, terms=race.terms)
    if race.is_any_time:
        play.veiled_among = SEALED
        play.save(update_fields=["veiled_among"])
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
        require_open(change.race)
        require_no_ghost(change, gettext("A recorded run is raced by one at a time."))
        if change.race.size == MAX_SEATS:
            message = gettext("A race has at most %(most)s seats.") % {"most": MAX_SEATS}
            raise Refusal(409, "race_full", message)
        change.race.size, change.made = change.race.size + 1, True


def free_seat(race_id: str, caller: Player, player_id: str) -> None:
    """Give up a seat that is taken or kept: one's own or, as the host, anyone's."""
    with changing(race_id) as change:
        if player_id != caller.id:
            require_host(change, caller)
        require_open(change.race)
        if change.race.is_any_time and (seat := change.seat_of(player_id)):
            _require_free_to_leave(change, seat)
        unseat(change, player_id)


def _require_free_to_leave(change: RaceChange, seat: Seat) -> None:
    """With no host, a rival who has started is owed a race, as their score can be seen."""
    racers = [seat] if change.race.has_host else change.seats
    if not all(racer.has_yet_to_start for racer in racers):
        raise race_begun()


def unseat(change: RaceChange, player_id: str) -> None:
    """Take someone out before the start, and stop any countdown.

    The last person out cancels the race, as does either of two who agreed to it with no host.
    """
    race = change.race
    kept = Seat.objects.filter(race__rematch=race, player=player_id, is_kept=True)
    change.made |= bool(kept.update(is_kept=False))
    if not (seat := change.seat_of(player_id)):
        return
    if race.is_any_time and not all(other.has_yet_to_start for other in change.seats):
        _leave_while_running(change, seat)
        return
    race.state, race.starts_at, change.made = RaceState.WAITING, None, True
    if race.has_host:
        change.seats.remove(seat)
        withdraw_play(seat.play)
    if not (race.has_host and people_in(change.seats)):
        cancel(change, timezone.now())


def _leave_while_running(change: RaceChange, seat: Seat) -> None:
    """In a race at any time. Whoever has started, or is owed to a rival, stays and comes last."""
    race, change.made = change.race, True
    if race.has_host and seat.has_yet_to_start:
        change.seats.remove(seat)
        withdraw_play(seat.play)
        if race.round > 1:  # Nobody else has a rematch's link, so the seat would stay empty.
            race.size = max(MIN_SEATS, race.size - 1)
            race.closes_at = race.closes_at if len(change.seats) > 1 else timezone.now()
    else:
        race.offered_in = None
        exclude(seat.play, timezone.now())
    settle_ending.enqueue(PLAY_KIND, race.id)


def part_blocked_racers(change: RaceChange) -> None:
    """Of two racers with a block between them, the later to sit down loses their seat.

    At any time, only one who has yet to start does, and only among friends. Otherwise a block would
    be a way out of a race that looks lost.
    """
    accounts = [seat.player_id for seat in change.seats if seat.player.username]
    blocks = blocks_among(accounts) if len(accounts) > 1 else set()
    for earlier, later in combinations(accounts, 2):
        if frozenset((earlier, later)) not in blocks or not change.seat_of(earlier):
            continue
        if not change.race.is_any_time:
            unseat(change, later)
        elif change.race.has_host and change.seat_of(later):
            seats = (change.seat_of(player_id) for player_id in (later, earlier))
            if unstarted := next((s for s in seats if s and s.has_yet_to_start), None):
                unseat(change, unstarted.player_id)


def cancel(change: RaceChange, now: datetime) -> None:
    race = change.race
    race.state, race.finished_at, change.made = RaceState.CANCELLED, now, True
    end_plays((seat.play for seat in change.seats), EndReason.CANCELLED, now)
    put_back(race.deal)
