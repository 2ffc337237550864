"""Who is still at the table.

Each process vouches for the racers connected to it. One who has gone is marked away, visibly, and
`settling` stops them if they stay away.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from django.db.models import QuerySet

from games.races.changes import changing
from games.races.models import UNDECIDED, Seat

VOUCH_EVERY = timedelta(seconds=10)
LAPSE = 3 * VOUCH_EVERY
"""How long a racer stays present with nobody vouching, as when their process was killed."""


class PresenceKeeper:
    """A chore. `call_roll` gives the ids of the plays that are connected and that have left."""

    def __init__(self, call_roll: Callable[[], tuple[set[str], set[str]]]) -> None:
        self._call_roll = call_roll
        self._vouched_at: datetime | None = None

    def __call__(self, now: datetime) -> None:
        connected, departed = self._call_roll()
        away = set(_playing().exclude(away_since=None).values_list("play", flat=True))
        _mark(away & connected, now, away=False)
        _mark(departed - away, now, away=True)

        if self._vouched_at is None or now - self._vouched_at > LAPSE:
            # The site was out of reach, which is no racer's fault: absences start afresh.
            _mark(away - connected, now, away=True)
        elif now - self._vouched_at < VOUCH_EVERY:
            return
        for some in _in_chunks(connected):
            _playing().filter(play__in=some).update(seen_at=now)
        lapsed = _playing().filter(away_since=None, seen_at__lt=now - LAPSE)
        _mark(set(lapsed.values_list("play", flat=True)), now, away=True)
        self._vouched_at = now


def _playing() -> QuerySet[Seat]:
    return Seat.objects.filter(race__state__in=UNDECIDED, play__end_reason="")


def _mark(play_ids: set[str], now: datetime, *, away: bool) -> None:
    by_race = defaultdict(set)
    for some in _in_chunks(play_ids):
        for race_id, play_id in _playing().filter(play__in=some).values_list("race", "play"):
            by_race[race_id].add(play_id)
    for race_id, marked in by_race.items():
        with changing(race_id) as change:
            for seat in change.seats:
                if seat.play_id in marked:
                    seat.away_since, seat.seen_at = now if away else None, now
                    seat.save(update_fields=["away_since", "seen_at"])
                    change.made = True


def _in_chunks(ids: set[str], size: int = 500) -> Iterable[list[str]]:
    """Databases limit how many values one statement may hold."""
    listed = list(ids)
    return (listed[start : start + size] for start in range(0, len(listed), size))
