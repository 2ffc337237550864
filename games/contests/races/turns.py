"""A race at any time, in which each racer takes their *turn* when they like, on their own clock.

Its plays are sealed until it finishes, as anyone with its link may be yet to play.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from games.contests.races.changes import RaceChange, changing
from games.contests.races.checks import require_open
from games.contests.races.finishing import finish
from games.contests.races.models import COUNTDOWN, RaceState, Seat, Unrated, waiting_line
from games.contests.races.rating import forfeit_skipped_deal, unrate
from games.contests.races.seating import cancel
from games.contests.shared.clock import LATE
from games.contests.shared.plays import end_plays, exclude
from games.core.plays.models import EndReason, Play
from games.core.ratings.grades import rating_of
from games.players.activity_news import activity_changed, alert

STILL_LOOKING = timedelta(seconds=30)
"""Whoever ended their play this recently is taken to be on the page, and is sent no alert."""
_BY_THEIR_OWN_MOVE = (EndReason.WON, EndReason.LOST, EndReason.RESIGNED)


def start_turn(change: RaceChange, seat: Seat) -> None:
    """Start the racer's countdown. Asking again changes nothing."""
    if seat.own_start or seat.play.started_at:
        return
    require_open(change.race)
    _count_down(change, seat)


def resume_missed_start(race_id: str, player_id: str) -> None:
    """The racer is back, after an outage that took the end of their countdown."""
    with changing(race_id) as change:
        seat = change.seat_of(player_id)
        if seat and seat.ready and not (seat.play.started_at or seat.play.end_reason):
            is_missed = not seat.own_start or timezone.now() > seat.own_start + LATE
            if is_missed and change.race.is_open:
                _count_down(change, seat)


def _count_down(change: RaceChange, seat: Seat) -> None:
    race = change.race
    seat.ready, seat.own_start, change.made = True, timezone.now() + COUNTDOWN, True
    seat.save(update_fields=["ready", "own_start"])
    race.state, race.starts_at = RaceState.RUNNING, race.starts_at or seat.own_start
    activity_changed(seat.player_id)


def close_now(race_id: str) -> None:
    """Let no more plays start. The clock finishes the race, or calls it off."""
    with changing(race_id) as change:
        if change.race.is_open:
            change.race.closes_at, change.race.offered_in = timezone.now(), None
            change.made = True


def settle_turns(change: RaceChange, now: datetime, stored_before: datetime) -> None:
    race, seats = change.race, change.seats
    assert race.closes_at
    for seat in seats:
        _begin_if_due(change, seat, now)
        _end_if_due(change, seat, now, stored_before)
    forfeit_skipped_deal(change, now)
    unended = [seat for seat in seats if not seat.play.end_reason]
    if any(seat.own_start for seat in unended):
        return
    if now >= race.closes_at or (len(seats) == race.size and not unended):
        _close(change, now)
    elif race.matched and len(seats) == 1 and not unended:
        _offer_to_strangers(change, now)
    elif played := [seat for seat in seats if seat.play.started_at]:
        remind([seat for seat in unended if not seat.ready], played[0])


def remind(seats: list[Seat], rival: Seat) -> None:
    """Tell each racer, once, that the race is waiting for them."""
    if unreminded := [seat for seat in seats if not seat.was_reminded]:
        Seat.objects.filter(pk__in=[seat.pk for seat in unreminded]).update(was_reminded=True)
        players = [seat.player_id for seat in unreminded]
        alert("turn", players, rival.race.get_absolute_url(), rival.player.name)


def _begin_if_due(change: RaceChange, seat: Seat, now: datetime) -> None:
    play, start = seat.play, seat.own_start
    if start is None or now < start or play.started_at or play.end_reason:
        return
    change.made = True
    if now > start + LATE and seat.is_here and (seat.seen_at or start) > start:
        _count_down(change, seat)
        return
    if now > start + LATE:
        # The site was away, and the racer may have gone since. Their turn waits for them.
        seat.own_start = None
        seat.save(update_fields=["own_start"])
        activity_changed(seat.player_id)
        return
    play.started_at, play.deadline = start, start + timedelta(seconds=change.race.time_limit)
    play.save(update_fields=["started_at", "deadline"])
    change.boards_to_send.append(play)


def _end_if_due(change: RaceChange, seat: Seat, now: datetime, stored_before: datetime) -> None:
    race, deadline = change.race, seat.play.deadline
    if deadline is None or seat.play.end_reason:
        return
    if race.rated and (seat.has_lapsed(now) or (race.resumed_at or deadline) > deadline + LATE):
        unrate(change, Unrated.OUTAGE)
    if seat.stops_at and seat.stops_at <= min(stored_before, deadline):
        end_plays([seat.play], EndReason.ABANDONED, seat.stops_at)
    elif deadline < stored_before:
        end_plays([seat.play], EndReason.TIME_UP, deadline)
    change.made |= bool(seat.play.end_reason)


def _offer_to_strangers(change: RaceChange, now: datetime) -> None:
    """A run that can no longer count as it was meant to is closed instead."""
    race, [seat] = change.race, change.seats
    if race.unrated_because or seat.play.voided or not seat.player.is_active:
        _close(change, now)
    elif race.offered_in is None:
        category = race.terms.category
        race.offered_in = waiting_line(category, race.difficulty, rated=race.rated)
        race.offered_at_rating = rating_of(seat.player, category)


def _close(change: RaceChange, now: datetime) -> None:
    race, seats = change.race, change.seats
    race.offered_in = None
    if not any(seat.play.started_at for seat in seats):
        cancel(change, now)
        return
    for seat in seats:
        if not seat.play.started_at:
            exclude(seat.play, now)
        seat.play.veiled_among = 0
    # Each seat keeps its own note of an unseen result, which never goes stale.
    Play.objects.filter(room=race.id).update(veiled_among=0, result_seen=True)
    change.boards_to_send = [seat.play for seat in seats]
    finish(change, now)
    for seat in seats:
        play, rivals = seat.play, (other.player.name for other in seats if other is not seat)
        is_looking = play.started_at and play.ended_at and now - play.ended_at < STILL_LOOKING
        if seat.has_unseen_result and not (is_looking and play.end_reason in _BY_THEIR_OWN_MOVE):
            alert("result", [seat.player_id], race.get_absolute_url(), next(rivals, ""))
    activity_changed(*(seat.player_id for seat in seats))
