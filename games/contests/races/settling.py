"""Settling a race: applying the start, result or expiry that the clock and the moves have caused.

Any process may settle any race at any time. Settling twice changes nothing.
"""

import logging
import time
from datetime import datetime, timedelta

from django.utils import timezone

from games.contests.races.changes import EXPIRY, Change, changing, next_due, won_by
from games.contests.races.models import PLAY_KIND, Race, RaceState, Seat, find_race, idling_in
from games.contests.races.rating import rate_finished, unrate_after_outage
from games.core.deals.pool import put_back
from games.core.plays.jobs import settle_ending
from games.core.plays.models import EndReason
from games.core.plays.scores import places
from games.core.plays.services import end_play
from games.core.plays.watermarks import ASK_SECONDS, watermarks
from games.runtime.live import housekeeping
from games.runtime.live.callers import step_aside
from games.runtime.prepared import Prepared, save_fields

logger = logging.getLogger(__name__)


THREAD = "deadlines"
RACES_A_ROUND = 50
"""When thousands fall due at once, settling them must not delay the racers' heartbeats."""
READER_SECONDS = 1
_RETRY = timedelta(seconds=ASK_SECONDS)
_NOTICE_EVERY = timedelta(seconds=1)

_DUE = Race.objects.filter(due_at__isnull=False).order_by("due_at").only("due_at", "state")
_NEXT, _SOONEST = Prepared(lambda _: _DUE[:1]), Prepared(lambda _: _DUE[:RACES_A_ROUND])


def settle(race_id: str, now: datetime, *, announce: bool = False) -> None:
    """With `announce`, the room is told of the race even if settling changes nothing."""
    stored_before = watermarks.stored_before(now)
    with changing(race_id) as change:
        race = change.race
        change.made = announce and race.state == RaceState.RUNNING
        if race.state == RaceState.WAITING and now >= race.created_at + EXPIRY:
            cancel(change, now)
        if race.state == RaceState.WAITING and race.due_at and now >= race.due_at:
            change.made = True  # Someone else is its host now.
        if race.state == RaceState.COUNTDOWN and race.starts_at and now >= race.starts_at:
            _begin(change)
        if race.state == RaceState.RUNNING:
            unrate_after_outage(change, now)
            _decide(change, now, stored_before)
        due_at = next_due(race, change.seats)
        if not change.made and due_at != race.due_at and due_at and due_at > now:
            race.due_at = due_at
            save_fields(race, "due_at")
        is_held_back = race.state == RaceState.RUNNING and due_at and due_at <= now
    if is_held_back:
        # This records that the site noticed in time, and is only waiting for moves to be stored.
        Race.objects.filter(pk=race_id, state=RaceState.RUNNING).update(due_at=now)
        housekeeping.wake(THREAD)


def _decide(change: Change, now: datetime, stored_before: datetime) -> None:
    """Apply what happened before `stored_before`. Later moves may still be on their way."""
    ends_at = change.race.ends_at
    assert ends_at
    for seat in change.seats:
        if seat.stops_at and seat.stops_at <= min(stored_before, ends_at):
            _end(change, seat, EndReason.ABANDONED, seat.stops_at)
    won_at, idling = won_by(change.seats), idling_in(change.race, change.seats)
    if idling and not won_at and idling.stops_at <= min(stored_before, ends_at):
        _end(change, idling.seat, EndReason.IDLE, idling.stops_at)
    # A bot's last moves can be stored ahead of their times, so a win may seem to lie ahead.
    if _all_ended(change.seats) or (won_at and min(won_at, now) <= stored_before):
        _finish(change, EndReason.OVERTAKEN, min(now, ends_at))
    elif ends_at < stored_before:
        _finish(change, EndReason.TIME_UP, ends_at)


def read_race(race_id: str, *, patient: bool = True) -> tuple[Race, list[Seat]]:
    """Return the race and its seats. This writes nothing.

    If the race is due to be settled, it wakes housekeeping. A `patient` reader then waits briefly.
    """
    deadline = time.monotonic() + READER_SECONDS
    while True:
        race = find_race(race_id)
        seats = race.seating()
        is_over = race.state == RaceState.RUNNING and (_all_ended(seats) or won_by(seats))
        is_due = is_over or (race.due_at and race.due_at <= timezone.now())
        if not (is_due and housekeeping.wake(THREAD) and patient and time.monotonic() < deadline):
            return race, seats
        step_aside()
        time.sleep(ASK_SECONDS)


def settle_due_races(now: datetime) -> datetime | None:
    """Settle races that are due, and return when to look again. Housekeeping calls this."""
    first = _NEXT.first()
    if first is None or (first.due_at and first.due_at > now):
        return first.due_at if first else None
    stored_before = watermarks.stored_before(now)
    for race in _SOONEST.all():
        assert race.due_at
        if race.due_at > now:
            break
        must_wait = race.state == RaceState.RUNNING and stored_before < race.due_at
        if must_wait and now - race.due_at < _NOTICE_EVERY:
            watermarks.ask()
        else:
            settle(race.id, now)
    return now + _RETRY


def stop_racer(change: Change, seat: Seat, now: datetime) -> None:
    _end(change, seat, EndReason.RESIGNED, now)
    settle_ending.enqueue(PLAY_KIND, change.race.id)


def cancel(change: Change, now: datetime) -> None:
    _close(change, RaceState.CANCELLED, EndReason.CANCELLED, now)
    put_back(change.race.deal)


def _all_ended(seats: list[Seat]) -> bool:
    return all(seat.play.end_reason for seat in seats)


def _begin(change: Change) -> None:
    race = change.race
    race.state = RaceState.RUNNING
    for seat in change.seats:
        seat.play.started_at, seat.play.deadline = race.starts_at, race.ends_at
        seat.play.veiled_among = len(change.seats) if race.veiled else 0
        save_fields(seat.play, "started_at", "deadline", "veiled_among")
        change.plays.add(seat.play_id)
    change.made = True


def _finish(change: Change, reason: EndReason, at: datetime) -> None:
    _close(change, RaceState.FINISHED, reason, at)
    change.race.deal.publish()
    for seat, place in zip(change.seats, places([s.play.best for s in change.seats]), strict=True):
        seat.place, seat.check_at = place, None
        save_fields(seat, "place", "check_at")
    rate_finished(change)
    logger.info("A race of %d at %s has finished.", len(change.seats), change.race.deal.game)


def _close(change: Change, state: RaceState, reason: EndReason, at: datetime) -> None:
    """End the race, and every play that is still open."""
    race = change.race
    race.state, race.finished_at = state, at
    for seat in change.seats:
        if not seat.play.end_reason:
            _end(change, seat, reason, at)
    change.made = True


def _end(change: Change, seat: Seat, reason: EndReason, at: datetime) -> None:
    end_play(seat.play, reason, at)
    change.plays.add(seat.play_id)
    change.made = True
