"""Tracks which racers are connected.

Each process records a heartbeat for its connected racers. A racer whose last socket closes is
marked away, and `settling` stops them if they stay away. If the heartbeats just stop, the site was
at fault, and the race is no longer rated.
"""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import islice

from django.db.models import F, QuerySet

from games.chunks import in_chunks
from games.contests.races.changes import Change, changing
from games.contests.races.models import LAPSE, UNDECIDED, Race, RaceState, Seat
from games.contests.races.rating import unrate_many_after_outage
from games.players.models import SCRIPTED_ROLES
from games.runtime.prepared import save_fields

HEARTBEAT_EVERY = timedelta(seconds=3)
ABSENCES_A_ROUND = 50
"""When thousands leave at once, marking them all must not delay the others' heartbeats."""
SEATS_A_WRITE = 250
MOST_CHECKED = 5000


class PresenceKeeper:
    """Housekeeping calls this. `take_report` returns the connected plays and those that left."""

    def __init__(self, take_report: Callable[[], tuple[set[str], set[str]]]) -> None:
        self._take_report = take_report
        self._connected: set[str] = set()
        self._departed: set[str] = set()
        self._beat_at: datetime | None = None

    def __call__(self, now: datetime) -> None:
        connected, departed = self._take_report()
        self._departed = (self._departed | departed) - connected
        is_due = self._beat_at is None or now - self._beat_at >= HEARTBEAT_EVERY
        # Another process may have marked one of ours away, when it closed the racer's other tab.
        to_welcome = connected if is_due else connected - self._connected
        overdue = _overdue(now) if is_due or to_welcome or self._departed else []
        unrate_many_after_outage({seat.race_id for seat in overdue if seat.has_lapsed(now)})
        _mark(to_welcome, now, away=False)
        # Racers who left but are not marked yet get a heartbeat, or they would look cut off.
        _record_heartbeats(connected | self._departed if is_due else to_welcome, now)
        self._connected = connected
        gone = set(islice(self._departed, ABSENCES_A_ROUND))
        _mark(gone, now, away=True)
        self._departed -= gone
        if not is_due:
            return

        if self._beat_at is None or now - self._beat_at > LAPSE:
            _restart_absences(now)
        if overdue:
            _check_again(_overdue(now)[:ABSENCES_A_ROUND], now)
        self._beat_at = now


def _record_heartbeats(play_ids: set[str], now: datetime) -> None:
    for some in in_chunks(sorted(play_ids), SEATS_A_WRITE):
        Seat.objects.filter(play__in=some, place=None).update(seen_at=now, check_at=now + LAPSE)


def _playing() -> QuerySet[Seat]:
    seats = Seat.objects.filter(race__state__in=UNDECIDED, play__end_reason="")
    return seats.exclude(player__role__in=SCRIPTED_ROLES)


def _overdue(now: datetime) -> list[Seat]:
    """The seats whose heartbeats may have stopped. Their index keeps this from reading the rest."""
    due = Seat.objects.filter(check_at__lt=now).select_related("play")
    return list(due.order_by("check_at")[:MOST_CHECKED])


def _check_again(seats: list[Seat], now: datetime) -> None:
    # Release 0.1.0 records heartbeats without moving `check_at`, and may be running too.
    fresh = {seat for seat in seats if now - (seat.seen_at or seat.play.created_at) <= LAPSE}
    _mark({seat.play_id for seat in seats if seat not in fresh}, now, away=True)
    for some, check_at in ((fresh, now + LAPSE), (set(seats) - fresh, None)):
        unchanged = Seat.objects.filter(pk__in=[seat.pk for seat in some], check_at__lt=now)
        unchanged.update(check_at=check_at)


def _restart_absences(now: datetime) -> None:
    """The site was out of reach, which is no racer's fault."""
    # A race's room learns of this by resync.
    idle_limited = Race.objects.filter(state=RaceState.RUNNING, idle_limit__isnull=False)
    idle_limited.update(resumed_at=now, version=F("version") + 1)
    away = _playing().filter(away_since__isnull=False).exclude(race__state=RaceState.WAITING)
    for race_id in set(away.values_list("race", flat=True)):
        with changing(race_id) as change:
            for seat in change.seats:
                if seat.away_since and not seat.play.end_reason:
                    _set_away(change, seat, now, away=True)


def _mark(play_ids: set[str], now: datetime, *, away: bool) -> None:
    """Mark as away, or as back, those of the plays' seats that are not so already."""
    by_race = defaultdict(set)
    for some in in_chunks(play_ids):
        seats = Seat.objects.filter(play__in=some, away_since__isnull=away, place=None)
        for race_id, play_id in seats.values_list("race", "play"):
            by_race[race_id].add(play_id)
    for race_id, marked in by_race.items():
        with changing(race_id) as change:
            for seat in change.seats:
                is_racing = not seat.play.end_reason and seat.player.role not in SCRIPTED_ROLES
                if seat.play_id in marked and is_racing and change.race.state in UNDECIDED:
                    _set_away(change, seat, now, away=away)


def _set_away(change: Change, seat: Seat, now: datetime, *, away: bool) -> None:
    seat.away_since, seat.seen_at = now if away else None, now
    seat.check_at = None if away else now + LAPSE
    save_fields(seat, "away_since", "seen_at", "check_at")
    change.made = True
