"""Who is still at the table.

Each process vouches for the racers connected to it. One who has gone is marked away, visibly, and
`settling` stops them if they stay away. One for whom the vouching just stops was failed by the
site, and their race is no longer rated.
"""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import islice

from django.db.models import Q, QuerySet

from games.chunks import in_chunks
from games.players.models import STAND_INS
from games.races.changes import changing
from games.races.models import LAPSE, UNDECIDED, RaceState, Seat
from games.races.rating import unrate_after_outage

VOUCH_EVERY = timedelta(seconds=3)
MARKS_A_ROUND = 50
"""When thousands leave at once, marking them all must not hold up the vouching for the rest."""


class PresenceKeeper:
    """A chore. `call_roll` gives the ids of the plays that are connected and that have left."""

    def __init__(self, call_roll: Callable[[], tuple[set[str], set[str]]]) -> None:
        self._call_roll = call_roll
        self._connected: set[str] = set()
        self._departed: set[str] = set()
        self._vouched_at: datetime | None = None

    def __call__(self, now: datetime) -> None:
        connected, departed = self._call_roll()
        self._departed = (self._departed | departed) - connected
        is_due = self._vouched_at is None or now - self._vouched_at >= VOUCH_EVERY
        if not (is_due or self._departed or connected != self._connected):
            return
        self._connected = connected
        _unrate_failed_races(now)
        away = _plays(_playing().exclude(away_since=None))
        _mark(away & connected, now, away=False)
        gone = set(islice(self._departed, MARKS_A_ROUND))
        _mark(gone - away, now, away=True)
        self._departed -= gone
        if not is_due:
            return

        if self._vouched_at is None or now - self._vouched_at > LAPSE:
            # The site was out of reach, which is no racer's fault: absences start afresh.
            _mark(away - connected, now, away=True)
        # Those who have left but are yet to be marked were not failed by the site.
        for some in in_chunks(sorted(connected | self._departed)):
            Seat.objects.filter(play__in=some, place=None).update(seen_at=now)
        since = now - LAPSE
        unseen = Q(seen_at__lt=since) | Q(seen_at=None, play__created_at__lt=since)
        _mark(_plays(_playing().filter(unseen, away_since=None)[:MARKS_A_ROUND]), now, away=True)
        self._vouched_at = now


def _playing() -> QuerySet[Seat]:
    seats = Seat.objects.filter(race__state__in=UNDECIDED, play__end_reason="")
    return seats.exclude(player__role__in=STAND_INS)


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
