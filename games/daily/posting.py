"""Putting attempts on the day's leaderboard and on the tables of points, many at a time.

Each function locks its leaderboards first and reads the attempts second. So whoever posts last has
read the newest moves, bans and voids, and any process may post any attempt at any time.
"""

from collections import defaultdict
from datetime import date
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, Q, Sum

from games.chunks import in_chunks
from games.daily.models import Attempt, day_board
from games.daily.points import SPANS, Period, points_for, points_result
from games.leaderboards.posting import Postings, Result, lock_leaderboards, post_many
from games.leaderboards.results import ALL_CARDS, result_from
from games.players.models import Player
from games.plays.scores import Score

RUNNING_A_BATCH = 100


class _Row(NamedTuple):
    """What posting needs of an attempt. Making three models for each would take far longer."""

    pk: int
    counts: bool
    daily__game: str
    daily__day: date
    player_id: str
    player__role: str
    player__is_active: bool
    play_id: str
    play__seq: int
    play__best_home: int
    play__best_down: int
    play__best_time_ms: int
    play__end_reason: str
    play__voided: bool
    has_begun: bool

    @property
    def is_ranked(self) -> bool:
        return Player.ranks(self.player__role, self.player__is_active)

    @property
    def stands(self) -> bool:
        return self.counts and self.has_begun and not self.play__voided

    @property
    def periods(self) -> list[Period]:
        return [Period.around(span, self.daily__day) for span in SPANS]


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
        lock_leaderboards([*(day_board(*day) for day in days), *periods])
        rows = _lock_attempts(play_ids)
        ended = [row for row in rows if row.play__end_reason]
        by_points = defaultdict(list)
        for row in ended:
            by_points[points_for(row.play__best_home) if row.stands else None].append(row.pk)
        for points, ids in by_points.items():
            Attempt.objects.filter(pk__in=ids).update(points=points, is_open=False, due_at=None)
        post_many({**_day_results(rows), **_points_results(ended)})


def _days_of(play_ids: list[str]) -> set[tuple[str, date]]:
    attempts = Attempt.objects.filter(play__in=play_ids)
    return set(attempts.values_list("daily__game", "daily__day").distinct())


def _lock_attempts(play_ids: list[str]) -> list[_Row]:
    """The lock makes a merge or a deletion of the player wait, and then see what was posted."""
    attempts = Attempt.objects.filter(play__in=play_ids).select_for_update(of=["self"])
    attempts = attempts.annotate(has_begun=Q(play__started_at__isnull=False)).order_by("pk")
    return list(map(_Row._make, attempts.values_list(*_Row._fields)))


def _day_results(rows: list[_Row]) -> Postings:
    def result(row: _Row) -> Result | None:
        if not (row.stands and row.is_ranked):
            return None
        best = Score(row.play__best_home, row.play__best_down, row.play__best_time_ms)
        return result_from(row.play_id, best, row.play__seq, playing=not row.play__end_reason)

    counted = (row for row in rows if row.counts)
    return {(day_board(r.daily__game, r.daily__day), r.player_id): result(r) for r in counted}


def _points_results(rows: list[_Row]) -> Postings:
    postings: dict[tuple[str, str], Result | None] = {}
    ranked = defaultdict(set)
    for row in rows:
        for period in row.periods:
            postings[period.leaderboard_id(row.daily__game), row.player_id] = None
            if row.is_ranked:
                ranked[row.daily__game, period].add(row.player_id)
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
