"""Stores which racers are connected, so that any process can act on an absence.

Each process records a heartbeat for its connected racers. A racer whose last socket closes is
marked away, and `settling` stops them if they stay away. If the heartbeats just stop, the site was
at fault, and the race is no longer rated.
"""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import islice

from games.chunks import in_chunks
from games.contests.races.changes import changing
from games.contests.races.models import LAPSE, UNDECIDED, Seat
from games.contests.races.rating import unrate_many_after_outage
from games.core.plays.connected import connected_plays
from games.players.models import SCRIPTED_ROLES
from games.runtime.live.housekeeping import Guard

HEARTBEAT_EVERY = timedelta(seconds=3)
ABSENCES_A_ROUND = 50
"""When thousands leave at once, marking them all must not delay the others' heartbeats."""
SEATS_A_WRITE = 250
MOST_CHECKED = 5000
_guard = Guard()


class Heartbeats:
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
        self._unrate_lapsed(overdue, now)
        _mark(to_welcome, now, away=False)
        gone = set(islice(self._departed, ABSENCES_A_ROUND))
        # Racers who left but are not marked yet get a heartbeat, or they would look cut off.
        _record_heartbeats(connected | self._departed if is_due else to_welcome | gone, now)
        self._connected = connected
        _mark(gone, now, away=True)
        self._departed -= gone
        if not is_due:
            return

        if overdue:
            _give_up_on(_overdue(now)[:ABSENCES_A_ROUND], now)
        self._beat_at = now

    def beat_at_shutdown(self, served_until: datetime) -> None:
        """Otherwise up to three seconds of a racer's ten would be gone before the restart began."""
        connected, _ = self._take_report()
        self._unrate_lapsed(_overdue(served_until), served_until)
        _record_heartbeats(connected, served_until)

    def _unrate_lapsed(self, overdue: list[Seat], now: datetime) -> None:
        """A racer who has just come back was out of reach until they did, and not until now."""

        def until(play_id: str) -> datetime:
            return (play_id not in self._connected and connected_plays.arrived_at(play_id)) or now

        lapsed = (seat for seat in overdue if seat.has_lapsed(until(seat.play_id)))
        unrate_many_after_outage({seat.race_id for seat in lapsed})


def _record_heartbeats(play_ids: set[str], now: datetime) -> None:
    for some in in_chunks(sorted(play_ids), SEATS_A_WRITE):
        Seat.objects.filter(play__in=some, place=None).update(seen_at=now, check_at=now + LAPSE)


def _overdue(now: datetime) -> list[Seat]:
    """The seats whose heartbeats may have stopped. Their index keeps this from reading the rest."""
    due = Seat.objects.filter(check_at__lt=now).select_related("play")
    return list(due.order_by("check_at")[:MOST_CHECKED])


def _give_up_on(overdue: list[Seat], now: datetime) -> None:
    _mark({seat.play_id for seat in overdue}, now, away=True)
    unchanged = Seat.objects.filter(pk__in=[seat.pk for seat in overdue], check_at__lt=now)
    unchanged.update(check_at=None)


def _mark(play_ids: set[str], now: datetime, *, away: bool) -> None:
    """Mark as away, or as back, those of the plays' seats that are not so already."""
    by_race = defaultdict(set)
    for some in in_chunks(play_ids):
        seats = Seat.objects.filter(play__in=some, away_since__isnull=away, place=None)
        for race_id, play_id in seats.values_list("race", "play"):
            by_race[race_id].add(play_id)
    for race_id, marked in by_race.items():
        _guard.run(race_id, partial(_mark_in_race, race_id, marked, now, away=away), now)


def _mark_in_race(race_id: str, play_ids: set[str], now: datetime, *, away: bool) -> None:
    with changing(race_id) as change:
        for seat in change.seats:
            is_racing = not seat.play.end_reason and seat.player.role not in SCRIPTED_ROLES
            if seat.play_id in play_ids and is_racing and change.race.state in UNDECIDED:
                seat.away_since, change.made = now if away else None, True
                seat.check_at = None if away else now + LAPSE
                seat.seen_at = seat.seen_at if away else now
                seat.save(update_fields=["away_since", "check_at", "seen_at"])
