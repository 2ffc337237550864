"""Putting attempts on the day's leaderboard and on the tables of points, many at a time.

Each function locks its leaderboards first and reads the attempts second. So whoever posts last has
read the newest moves, bans and voids, and any process may post any attempt at any time.
"""

from collections import defaultdict
from datetime import date
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import Count, Q, Sum

from games.chunks import fetch_for_keys, in_chunks
from games.contests.daily.models import Attempt, Daily, day_board
from games.contests.daily.points import SPANS, Period, points_for, points_result
from games.core.leaderboards.posting import Postings, Result, lock_leaderboards, post_many
from games.core.leaderboards.results import ALL_CARDS, result_from
from games.core.plays.models import Play
from games.core.plays.scores import Score
from games.players.models import Player

RUNNING_A_BATCH = 300

_FROM = f"FROM {Attempt._meta.db_table} a JOIN {Daily._meta.db_table} d ON d.id = a.daily_id"
_DAYS = f"SELECT DISTINCT d.game, CAST(d.day AS text) {_FROM} WHERE a.play_id IN ({{keys}})"
_ATTEMPTS = f"""
    SELECT a.id, a.counts, d.game, CAST(d.day AS text), u.id, u.role, u.is_active, p.id, p.seq,
        p.best_home, p.best_down, p.best_time_ms, p.end_reason, p.voided, p.started_at IS NOT NULL,
        p.peeked IS FALSE
    {_FROM}
    JOIN {Player._meta.db_table} u ON u.id = a.player_id
    JOIN {Play._meta.db_table} p ON p.id = a.play_id
    WHERE a.play_id IN ({{keys}}) ORDER BY a.id
"""


class _Row(NamedTuple):
    """What posting needs of an attempt. Making three models for each would take far longer."""

    pk: int
    counts: bool
    game: str
    day: str
    player_id: str
    role: str
    is_active: bool
    play_id: str
    seq: int
    home: int
    down: int
    time_ms: int
    end_reason: str
    voided: bool
    has_begun: bool
    never_peeked: bool

    @property
    def is_ranked(self) -> bool:
        return Player.ranks(self.role, self.is_active)

    @property
    def stands(self) -> bool:
        return self.counts and self.has_begun and not self.voided

    @property
    def is_clean(self) -> bool:
        return bool(self.end_reason and self.never_peeked)

    @property
    def result(self) -> Result | None:
        if not (self.stands and self.is_ranked):
            return None
        best = Score(self.home, self.down, self.time_ms)
        is_playing = not self.end_reason
        return result_from(self.play_id, best, self.seq, playing=is_playing, clean=self.is_clean)

    @property
    def periods(self) -> list[Period]:
        return [Period.around(span, date.fromisoformat(self.day)) for span in SPANS]


def post_running(play_ids: list[str]) -> None:
    """Update the day's leaderboard alone, for attempts that have moved."""
    for some in in_chunks(sorted(play_ids), RUNNING_A_BATCH):
        days = _days_of(some)
        with transaction.atomic():
            lock_leaderboards(day_board(*day) for day in days)
            post_many(_day_results(_lock_attempts(some)))


def post_in_full(play_ids: list[str]) -> None:
    """Also give points to the attempts that have ended, and close them. Keep the list short."""
    days = _days_of(play_ids)
    periods = [Period.around(s, day).leaderboard_id(game) for game, day in days for s in SPANS]
    with transaction.atomic():
        boards = [day_board(*day, clean=clean) for day in days for clean in (False, True)]
        lock_leaderboards([*boards, *periods])
        rows = _lock_attempts(play_ids)
        ended = [row for row in rows if row.end_reason]
        by_points = defaultdict(list)
        for row in ended:
            by_points[points_for(row.home) if row.stands else None].append(row.pk)
        for points, ids in by_points.items():
            Attempt.objects.filter(pk__in=ids).update(points=points, is_open=False, due_at=None)
        post_many({**_day_results(rows), **_clean_results(ended), **_points_results(ended)})


def _days_of(play_ids: list[str]) -> list[tuple[str, date]]:
    days = fetch_for_keys(_DAYS, play_ids, width=2)
    return [(game, date.fromisoformat(day)) for game, day in days]


def _lock_attempts(play_ids: list[str]) -> list[_Row]:
    """The lock makes a merge or a deletion of the player wait, and then see what was posted."""
    lock = " FOR UPDATE OF a" * connection.features.has_select_for_update
    rows = fetch_for_keys(_ATTEMPTS + lock, play_ids, width=len(_Row._fields))
    return list(map(_Row._make, rows))


def _day_results(rows: list[_Row]) -> Postings:
    return {(day_board(r.game, r.day), r.player_id): r.result for r in rows if r.counts}


def _clean_results(rows: list[_Row]) -> Postings:
    clean = (row for row in rows if row.counts and row.is_clean)
    return {(day_board(r.game, r.day, clean=True), r.player_id): r.result for r in clean}


def _points_results(rows: list[_Row]) -> Postings:
    postings: dict[tuple[str, str], Result | None] = {}
    ranked = defaultdict(set)
    for row in rows:
        for period in row.periods:
            postings[period.leaderboard_id(row.game), row.player_id] = None
            if row.is_ranked:
                ranked[row.game, period].add(row.player_id)
    for (game, period), players in ranked.items():
        for player_id, *figures in _earned(game, period, players):
            postings[period.leaderboard_id(game), player_id] = points_result(*figures)
    return postings


def _earned(game: str, period: Period, players: set[str]) -> list[Any]:
    """The points, days and wins of each player who has any in the period."""
    attempts = Attempt.objects.filter(
        player__in=players,
        points__isnull=False,
        daily__game=game,
        daily__day__range=(period.first, period.last),
    )
    wins = Count("pk", filter=Q(points__gt=ALL_CARDS))
    return list(attempts.values_list("player").annotate(Sum("points"), Count("pk"), wins=wins))
