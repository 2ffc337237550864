"""Settling a race: applying the start, result or expiry that the clock and the moves have caused.

Any process may settle any race at any time. Settling twice changes nothing.
"""

import logging
from datetime import datetime

from django.utils import timezone

from games.plays.jobs import settle_ending
from games.plays.models import EndReason
from games.plays.scores import places
from games.plays.services import GRACE, end_play
from games.races.changes import EXPIRY, Change, changing
from games.races.models import PLAY_KIND, Race, RaceState, Seat, find_race
from games.races.rating import rate_finished, unrate_after_outage

logger = logging.getLogger(__name__)


def settle(race_id: str, now: datetime, *, announce: bool = False) -> None:
    """With `announce`, the room is told of the race even if settling changes nothing."""
    with changing(race_id) as change:
        race = change.race
        change.made = announce and race.state == RaceState.RUNNING
        if race.state == RaceState.WAITING and now >= race.created_at + EXPIRY:
            cancel(change, now)
        if race.state == RaceState.COUNTDOWN and race.starts_at and now >= race.starts_at:
            _begin(change)
        if race.state == RaceState.RUNNING:
            assert race.ends_at
            unrate_after_outage(change, now)
            _stop_absentees(change, min(now, race.ends_at))
            if _is_decided(change.seats):
                _finish(change, EndReason.OVERTAKEN, min(now, race.ends_at))
            elif now >= race.ends_at + GRACE:
                _finish(change, EndReason.TIME_UP, race.ends_at)


def settled(race_id: str) -> tuple[Race, list[Seat]]:
    """Return the race and its seats, after settling it if housekeeping has not yet done so."""
    race, now = find_race(race_id), timezone.now()
    seats = race.seating()
    overdue = race.due_at is not None and race.due_at <= now
    if overdue or (race.state == RaceState.RUNNING and _is_decided(seats)):
        settle(race_id, now)
        race = find_race(race_id)
        seats = race.seating()
    return race, seats


def settle_due_races(now: datetime) -> datetime | None:
    """Settle every race that is due, and return when the next is. Housekeeping calls this."""
    soonest = Race.objects.filter(due_at__isnull=False).order_by("due_at")
    due_at = soonest.values_list("due_at", flat=True).first()
    if due_at is None or due_at > now:
        return due_at
    for race_id in list(soonest.filter(due_at__lte=now).values_list("pk", flat=True)):
        settle(race_id, now)
    return soonest.filter(due_at__gt=now).values_list("due_at", flat=True).first()


def stop_racer(change: Change, seat: Seat, now: datetime) -> None:
    _end(change, seat, EndReason.RESIGNED, now)
    settle_ending.enqueue(PLAY_KIND, change.race.id)


def cancel(change: Change, now: datetime) -> None:
    _close(change, RaceState.CANCELLED, EndReason.CANCELLED, now)


def _is_decided(seats: list[Seat]) -> bool:
    reasons = [seat.play.end_reason for seat in seats]
    return all(reasons) or reasons.count(EndReason.WON) >= len(reasons) - 1


def _begin(change: Change) -> None:
    race = change.race
    race.state = RaceState.RUNNING
    for seat in change.seats:
        seat.play.started_at, seat.play.deadline = race.starts_at, race.ends_at
        seat.play.veiled_among = len(change.seats) if race.veiled else 0
        seat.play.save(update_fields=["started_at", "deadline", "veiled_among"])
        change.plays.add(seat.play_id)
    change.made = True


def _stop_absentees(change: Change, now: datetime) -> None:
    for seat in change.seats:
        if seat.stops_at and seat.stops_at <= now:
            _end(change, seat, EndReason.ABANDONED, seat.stops_at)


def _finish(change: Change, reason: EndReason, at: datetime) -> None:
    _close(change, RaceState.FINISHED, reason, at)
    for seat, place in zip(change.seats, places([s.play.best for s in change.seats]), strict=True):
        seat.place = place
        seat.save(update_fields=["place"])
    rate_finished(change)
    logger.info("A race of %d at %s has finished.", len(change.seats), change.race.deal.game)


def _close(change: Change, state: RaceState, reason: EndReason, at: datetime) -> None:
    """End every play that is still open, and then publish the seed."""
    race = change.race
    race.state, race.finished_at = state, at
    for seat in change.seats:
        if not seat.play.end_reason:
            _end(change, seat, reason, at)
    race.deal.publish()
    change.made = True


def _end(change: Change, seat: Seat, reason: EndReason, at: datetime) -> None:
    end_play(seat.play, reason, at)
    change.plays.add(seat.play_id)
    change.made = True
