"""Tracks which racers are connected.

Each process records a heartbeat for its connected racers. A racer whose last socket closes is
marked away, and `settling` stops them if they stay away. If the heartbeats just stop, the site was
at fault, and the race is no longer rated.
"""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import islice

from django.db.models import Q, QuerySet

from games.chunks import in_chunks
from games.players.models import SCRIPTED_ROLES
from games.races.changes import changing
from games.races.models import LAPSE, UNDECIDED, RaceState, Seat
from games.races.rating import unrate_after_outage

HEARTBEAT_EVERY = timedelta(seconds=3)
ABSENCES_A_ROUND = 50
"""When thousands leave at once, marking them all must not delay the others' heartbeats."""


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
        if not (is_due or self._departed or connected != self._connected):
            return
        self._connected = connected
        _unrate_failed_races(now)
        away = _plays(_playing().exclude(away_since=None))
        _mark(away & connected, now, away=False)
        gone = set(islice(self._departed, ABSENCES_A_ROUND))
        _mark(gone - away, now, away=True)
        self._departed -= gone
        if not is_due:
            return

        if self._beat_at is None or now - self._beat_at > LAPSE:
            # The site was out of reach, which is no racer's fault: absences start afresh.
            _mark(away - connected, now, away=True)
        # Racers who left but are not marked yet get a heartbeat, or they would look cut off.
        for some in in_chunks(sorted(connected | self._departed)):
            Seat.objects.filter(play__in=some, place=None).update(seen_at=now)
        since = now - LAPSE
        unseen = Q(seen_at__lt=since) | Q(seen_at=None, play__created_at__lt=since)
        _mark(_plays(_playing().filter(unseen, away_since=None)[:ABSENCES_A_ROUND]), now, away=True)
        self._beat_at = now


def _playing() -> QuerySet[Seat]:
    seats = Seat.objects.filter(race__state__in=UNDECIDED, play__end_reason="")
    return seats.exclude(player__role__in=SCRIPTED_ROLES)


def _plays(seats: QuerySet[Seat]) -> set[str]:
    return set(seats.values_list("play", flat=True))


def _unrate_failed_races(now: datetime) -> None:
    rated = _playing().filter(race__state=RaceState.RUNNING, race__rated=True)
    lapsed = rated.filter(away_since=None, seen_at__lt=now - LAPSE)
    for race_id in set(lapsed.values_list("race", flat=True)):
        with changing(race_id) as change:
            unrate_after_outage(change, now)


def _mark(play_ids: set[str], now: datetime, *, away: bool) -> None:
    by_race = defaultdict(set)
    for some in in_chunks(play_ids):
        for race_id, play_id in _playing().filter(play__in=some).values_list("race", "play"):
            by_race[race_id].add(play_id)
    for race_id, marked in by_race.items():
        with changing(race_id) as change:
            for seat in change.seats:
                if seat.play_id in marked:
                    seat.away_since, seat.seen_at = now if away else None, now
                    seat.save(update_fields=["away_since", "seen_at"])
                    change.made = True
