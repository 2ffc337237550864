"""Getting ready, and starting the countdown."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext

from games.contests.races.changes import Change, changing
from games.contests.races.checks import require_host, require_seat, require_waiting
from games.contests.races.models import MIN_SEATS, Race, RaceState, Seat
from games.players.models import Player
from games.runtime.prepared import save_fields
from games.runtime.refusals import Refusal

COUNTDOWN = timedelta(seconds=3)
READY_WHILE_AWAY = timedelta(seconds=20)


def set_ready(race_id: str, player: Player, *, ready: bool = True) -> Change:
    with changing(race_id) as change:
        seat = require_seat(change, player)
        if change.race.by_invitation and change.race.state == RaceState.WAITING:
            _forget_absent_racers(change, seat)
        if seat.ready == ready and change.race.state != RaceState.CANCELLED:
            return change
        require_waiting(change.race)
        seat.ready = ready
        save_fields(seat, "ready")
        if len(change.seats) == change.race.size and all(seat.ready for seat in change.seats):
            _count_down(change.race)
        change.made = True
    return change


def _forget_absent_racers(change: Change, here: Seat) -> None:
    """An invitation can be answered hours later. Whoever has left since must say ready again."""
    now = timezone.now()
    for seat in change.seats:
        if seat.away_since and seat is here:
            seat.away_since, change.made = now, True
        elif seat.ready and seat.away_since and now - seat.away_since > READY_WHILE_AWAY:
            seat.ready, change.made = False, True
        save_fields(seat, "ready", "away_since")


def start_early(race_id: str, host: Player) -> None:
    """Start with the seats that are taken."""
    with changing(race_id) as change:
        own = require_host(change, host)
        require_waiting(change.race)
        if len(change.seats) < MIN_SEATS:
            raise Refusal(409, "too_few", gettext("A race needs at least two racers."))
        if not all(seat.ready for seat in change.seats if seat is not own):
            raise Refusal(409, "not_ready", gettext("Not everyone is ready yet."))
        own.ready = True
        save_fields(own, "ready")
        change.race.size = len(change.seats)
        _count_down(change.race)
        change.made = True


def start_now(race_id: str, countdown: timedelta) -> Race:
    """Start the countdown without asking the racers, who agreed to race beforehand."""
    with changing(race_id) as change:
        for seat in change.seats:
            seat.ready = True
            save_fields(seat, "ready")
        _count_down(change.race, countdown)
        change.made = True
    return change.race


def _count_down(race: Race, length: timedelta = COUNTDOWN) -> None:
    race.state = RaceState.COUNTDOWN
    race.starts_at = timezone.now() + length
