"""Settling a race: applying the start, result or expiry that the clock and the moves caused."""

from datetime import datetime

from django.utils import timezone

from games.contests.races.changes import EXPIRY, RaceChange, changing, won_by
from games.contests.races.finishing import finish
from games.contests.races.models import (
    UNDECIDED,
    Race,
    RaceState,
    Seat,
    find_race,
    idling_in,
    people_in,
)
from games.contests.races.rating import forfeit_skipped_deal, unrate_after_outage
from games.contests.races.seating import cancel, part_blocked_racers
from games.contests.races.turns import settle_turns
from games.contests.shared import clock
from games.contests.shared.plays import end_plays, exclude
from games.core.bots.models import ScriptedPlay
from games.core.plays.models import EndReason
from games.core.plays.watermarks import watermarks
from games.runtime.live import housekeeping


def settle(race_id: str, now: datetime, *, announce: bool = False) -> None:
    """With `announce`, the room is told of the race even if settling changes nothing."""
    stored_before = watermarks.stored_before(now)
    with changing(race_id) as change:
        race = change.race
        change.made = announce and race.state == RaceState.RUNNING
        if race.is_any_time:
            if race.state in UNDECIDED:
                settle_turns(change, now, stored_before)
            return
        if race.state == RaceState.WAITING and now >= race.created_at + EXPIRY:
            cancel(change, now)
        if race.state == RaceState.WAITING and race.due_at and now >= race.due_at:
            change.made = True  # Someone else is its host now.
        if race.state == RaceState.COUNTDOWN:
            part_blocked_racers(change)  # A block can be made just as its other player sits down.
        if race.state == RaceState.COUNTDOWN and race.starts_at and now >= race.starts_at:
            _begin(change)
        if race.state == RaceState.RUNNING:
            unrate_after_outage(change, now)
            _decide(change, now, stored_before)


def read_race(race_id: str, *, seconds: float = 1) -> tuple[Race, list[Seat]]:
    """Return the race and its seats, after waiting briefly if it is about to be settled."""

    def read() -> tuple[Race, list[Seat]]:
        race = find_race(race_id)
        return race, race.seating()

    def is_due(found: tuple[Race, list[Seat]]) -> object:
        race, seats = found
        have_ended = len(seats) == race.size and _all_ended(seats)
        is_over = race.state == RaceState.RUNNING and (
            have_ended or (race.ends_at and won_by(seats))
        )
        return is_over or (race.due_at and race.due_at <= timezone.now())

    return housekeeping.wait_for(clock.THREAD, read, is_due, seconds)


def pace_bots(change: RaceChange) -> None:
    """Bots and ghosts make their remaining moves at once when no person is still racing."""
    people = people_in(change.seats)
    if len(people) < len(change.seats):
        hurries = change.race.bots_hurry and _all_ended(people)
        scripts = ScriptedPlay.objects.filter(play__in=[seat.play_id for seat in change.seats])
        scripts.exclude(hurries=hurries).update(hurries=hurries)


def _begin(change: RaceChange) -> None:
    race = change.race
    race.state, change.made = RaceState.RUNNING, True
    # Somebody who never arrives is not rated, so they could look at the deal as a spectator, and
    # then choose. A veil that waits for one play more than there is shows no face at all.
    among = len(change.seats) + (race.rated and not all(seat.is_here for seat in change.seats))
    for seat in change.seats:
        seat.play.started_at, seat.play.deadline = race.starts_at, race.ends_at
        seat.play.veiled_among = among if race.veiled else 0
        seat.play.save(update_fields=["started_at", "deadline", "veiled_among"])
        change.boards_to_send.append(seat.play)


def _decide(change: RaceChange, now: datetime, stored_before: datetime) -> None:
    """Apply what happened before `stored_before`. Later moves may still be on their way."""
    ends_at = change.race.ends_at
    assert ends_at
    for seat in change.seats:
        if seat.stops_at and seat.stops_at <= min(stored_before, ends_at):
            end_plays([seat.play], EndReason.ABANDONED, seat.stops_at)
            change.made = True
    won_at, idling = won_by(change.seats), idling_in(change.race, change.seats)
    if idling and not won_at and idling.stops_at <= min(stored_before, ends_at):
        end_plays([idling.seat.play], EndReason.IDLE, idling.stops_at)
    forfeit_skipped_deal(change, now)
    # A bot's last moves can be stored ahead of their times, so a win may seem to lie ahead.
    if _all_ended(change.seats) or (won_at and min(won_at, now) <= stored_before):
        _finish(change, EndReason.OVERTAKEN, min(now, ends_at))
    elif ends_at < stored_before:
        _finish(change, EndReason.TIME_UP, ends_at)
    else:
        pace_bots(change)


def _finish(change: RaceChange, reason: EndReason, at: datetime) -> None:
    end_plays((seat.play for seat in change.seats), reason, at)
    _exclude_bots_that_never_played(change, at)
    finish(change, at)


def _exclude_bots_that_never_played(change: RaceChange, at: datetime) -> None:
    """On a busy site a bot's script can come too late, and beating such a bot proves nothing."""
    assert change.race.starts_at
    lasted_ms = (at - change.race.starts_at).total_seconds() * 1000
    for seat in change.seats:
        if not (seat.play.seq or people_in([seat])):
            script = ScriptedPlay.objects.get(play=seat.play).script
            if not script or script[0][1] < lasted_ms:
                exclude(seat.play, at)


def _all_ended(seats: list[Seat]) -> bool:
    return all(seat.play.end_reason for seat in seats)
