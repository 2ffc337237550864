"""Getting ready, and starting the countdown."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext

from games.contests.races.changes import RaceChange, changing
from games.contests.races.checks import race_begun, require_host, require_open, require_seat
from games.contests.races.models import COUNTDOWN, MIN_SEATS, PLAY_KIND, Race, RaceState, Seat
from games.contests.races.turns import start_turn
from games.contests.shared.contest import on_the_clock
from games.core.plays.jobs import settle_ending
from games.players.models import Player
from games.runtime.refusals import Refusal

READY_WHILE_AWAY = timedelta(seconds=20)


def set_ready(race_id: str, player: Player, *, ready: bool = True) -> RaceChange:
    with changing(race_id) as change:
        mark_ready(change, require_seat(change, player), ready=ready)
    return change


def mark_ready(change: RaceChange, seat: Seat, *, ready: bool = True) -> None:
    if change.race.is_any_time:
        if ready:
            start_turn(change, seat)
        elif not seat.has_yet_to_start:
            raise race_begun()
        return
    if change.race.state == RaceState.WAITING:
        _forget_absent_racers(change, seat)
        _forget_racers_busy_elsewhere(change, seat)
    if seat.ready == ready and change.race.state != RaceState.CANCELLED:
        return
    require_open(change.race)
    seat.ready, change.made = ready, True
    seat.save(update_fields=["ready"])
    if len(change.seats) == change.race.size and all(seat.ready for seat in change.seats):
        _count_down(change.race)


def _forget_absent_racers(change: RaceChange, here: Seat) -> None:
    """A rival can come hours later. Whoever has left since must say ready again."""
    now = timezone.now()
    for seat in change.seats:
        # A program may wait by asking the API, with no socket, and it has not left.
        if not (seat.away_since and (seat.seen_at or change.race.by_invitation)):
            continue
        if seat is here:
            seat.away_since, change.made = now, True
        elif seat.ready and now - seat.away_since > READY_WHILE_AWAY:
            seat.ready, change.made = False, True
        seat.save(update_fields=["ready", "away_since"])


def _forget_racers_busy_elsewhere(change: RaceChange, here: Seat) -> None:
    """A rated race must not start beside another race that its racer has gone into since."""
    others = {seat.player_id: seat for seat in change.seats if seat.ready and seat is not here}
    if change.race.rated and others:
        for player_id in on_the_clock(others, timezone.now(), racing_only=True):
            others[player_id].ready, change.made = False, True
            others[player_id].save(update_fields=["ready"])


def start_early(race_id: str, host: Player) -> None:
    """Start with the seats that are taken. At any time, that only takes away the free ones."""
    with changing(race_id) as change:
        own = require_host(change, host)
        require_open(change.race)
        if len(change.seats) < MIN_SEATS:
            raise Refusal(409, "too_few", gettext("A race needs at least two racers."))
        if change.race.is_any_time:
            change.race.size, change.made = len(change.seats), True
            settle_ending.enqueue(PLAY_KIND, race_id)
            return
        _forget_absent_racers(change, own)
        if all(seat.ready for seat in change.seats if seat is not own):
            own.ready, change.race.size, change.made = True, len(change.seats), True
            own.save(update_fields=["ready"])
            _count_down(change.race)
            return
    # This comes after the commit, so that the room is told who is no longer ready.
    raise Refusal(409, "not_ready", gettext("Not everyone is ready yet."))


def start_now(race_id: str, countdown: timedelta) -> Race:
    """Start the countdown without asking the racers, who agreed to race beforehand."""
    with changing(race_id) as change:
        for seat in change.seats:
            seat.ready = True
            seat.save(update_fields=["ready"])
        _count_down(change.race, countdown)
        change.made = True
    return change.race


def _count_down(race: Race, length: timedelta = COUNTDOWN) -> None:
    race.state = RaceState.COUNTDOWN
    race.starts_at = timezone.now() + length
