"""Runs of days on which a player played a game's daily."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import QuerySet

from games.contests.daily.models import Attempt
from games.players.models import Player

_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    """It stays alive through today, which may yet be played."""
    longest: int


def played_by(player: Player) -> QuerySet[Attempt]:
    """A look without a move is an attempt, but keeps no streak going."""
    return player.attempts.filter(counts=True, play__seq__gt=0, play__voided=False)


def streak_of(player: Player, game: str, today: date) -> Streak:
    """The streak as it stood on that day."""
    attempts = played_by(player).filter(daily__game=game, daily__day__lte=today)
    return count_streak(attempts.values_list("daily__day", flat=True), today)


def count_streak(days: Iterable[date], today: date) -> Streak:
    run, longest, latest = 0, 0, date.min
    for day in sorted(days):
        run = run + 1 if day - latest == _DAY else 1
        longest, latest = max(longest, run), day
    return Streak(run if today - latest <= _DAY else 0, longest)
