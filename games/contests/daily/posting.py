"""Putting attempts on the day's leaderboards and on the tables of points.

Each function locks its leaderboards first and reads the attempts second. So whoever posts last has
read the newest moves, bans and voids, and any process may post any attempt at any time.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import Count, Q, Sum
from django.utils import timezone

from games.chunks import fetch_for_keys, in_chunks
from games.contests.daily.models import Attempt, Daily, day_board
from games.contests.daily.points import SPANS, Period, points_for, points_result
from games.contests.shared import field
from games.core.leaderboards.posting import Postings, Result, lock_leaderboards, post_many
from games.core.leaderboards.results import ALL_CARDS, result_from
from games.core.plays.models import Play
from games.engine import GAMES
from games.players.models import Player

RUNNING_A_BATCH = 60

_FROM = f"FROM {Attempt._meta.db_table} a JOIN {Daily._meta.db_table} d ON d.id = a.daily_id"
_DAYS = f"SELECT DISTINCT d.game, CAST(d.day AS text) {_FROM} WHERE a.play_id IN ({{keys}})"
_ATTEMPTS = f"""
    SELECT d.game, CAST(d.day AS text), d.first_sight_first, u.role, u.is_active, {field.COLUMNS}
    {_FROM}
    JOIN {Player._meta.db_table} u ON u.id = a.player_id
    JOIN {Play._meta.db_table} p ON p.id = a.play_id
    WHERE a.play_id IN ({{keys}}) AND a.counts ORDER BY a.id
"""


class _Attempt(NamedTuple):
    game: str
    day: str
    first_sight_first: bool
    is_ranked: bool
    row: field.Row

    @property
    def postings(self) -> Postings:
        """Its result on the day's leaderboard and, once it has ended clean, on the clean one."""
        row, result = self.row, None
        if row.counts and self.is_ranked:
            result = result_from(
                *(row.play, row.best, row.moves),
                playing=not row.end_reason,
                first_sight=row.is_first_sight,
                first_sight_first=self.first_sight_first,
            )
        postings = {(day_board(self.game, self.day), row.player): result}
        if row.end_reason:
            clean_board = day_board(self.game, self.day, clean=True)
            postings[clean_board, row.player] = result if row.is_first_sight else None
        return postings


def post_attempts(play_ids: Iterable[str]) -> None:
    """Update the day's leaderboards alone, many attempts at a time."""
    for some in in_chunks(sorted(play_ids), RUNNING_A_BATCH):
        boards = [board for day in _days_of(some) for board in _day_boards(*day)]
        with transaction.atomic():
            lock_leaderboards(boards)
            attempts = _lock_attempts(some)
            post_many({key: result for a in attempts for key, result in a.postings.items()})


def post_ended(play_id: str) -> None:
    """Give an attempt its points, and post it everywhere. A void does this again."""
    for game, day in _days_of([play_id]):
        periods = [Period.around(span, day) for span in SPANS]
        with transaction.atomic():
            lock_leaderboards([*_day_boards(game, day), *(p.leaderboard_id(game) for p in periods)])
            attempts = _lock_attempts([play_id])
            points = next((points_for(a.row.home) for a in attempts if a.row.counts), None)
            Attempt.objects.filter(play=play_id).update(points=points, is_open=False, due_at=None)
            for attempt in attempts:
                earned = _earned(attempt.row.player, game, periods, is_ranked=attempt.is_ranked)
                post_many({**attempt.postings, **earned})


@transaction.atomic
def post_player(player_id: str) -> None:
    """Put a player on the tables that are still open, or take them off, as they now stand."""
    attempts = Attempt.objects.filter(player=player_id)
    if not attempts.exists():
        return
    unfinished = list(attempts.filter(daily__deal__is_secret=True).values_list("play", flat=True))
    periods = [Period.around(span, timezone.now().date()) for span in SPANS]
    boards = [board for day in _days_of(unfinished) for board in _day_boards(*day)]
    lock_leaderboards([*boards, *(each.leaderboard_id(game) for each in periods for game in GAMES)])
    post_attempts(unfinished)
    is_ranked = Player.objects.get(pk=player_id).is_ranked
    for game in GAMES:
        post_many(_earned(player_id, game, periods, is_ranked=is_ranked))


def _days_of(play_ids: list[str]) -> list[tuple[str, date]]:
    days = fetch_for_keys(_DAYS, play_ids, width=2)
    return [(game, date.fromisoformat(day)) for game, day in days]


def _day_boards(game: str, day: date) -> list[str]:
    return [day_board(game, day, clean=clean) for clean in (False, True)]


def _lock_attempts(play_ids: list[str]) -> list[_Attempt]:
    """The lock makes a merge or a deletion of the player wait, and then see what was posted."""
    lock = " FOR UPDATE OF a" * connection.features.has_select_for_update
    found = fetch_for_keys(_ATTEMPTS + lock, play_ids, width=5 + len(field.Row._fields))
    return [
        _Attempt(game, day, first_sight_first, Player.ranks(role, is_active), field.Row(*row))
        for game, day, first_sight_first, role, is_active, *row in found
    ]


def _earned(player_id: str, game: str, periods: list[Period], *, is_ranked: bool) -> Postings:
    scored = Attempt.objects.filter(player=player_id, points__isnull=False, daily__game=game)
    wins = Count("pk", filter=Q(points__gt=ALL_CARDS))

    def result(period: Period) -> Result | None:
        during = scored.filter(daily__day__range=(period.first, period.last))
        points, days, won = during.aggregate(a=Sum("points"), b=Count("pk"), c=wins).values()
        return points_result(points, days, won) if days else None

    return {
        (period.leaderboard_id(game), player_id): result(period) if is_ranked else None
        for period in periods
    }
