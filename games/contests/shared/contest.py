"""The base class of the contests in which people play one deal against a clock."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import ClassVar, NamedTuple

from django.db.models import Q

from games.contests.shared.field import Placed, Row, rank, read_rows
from games.core.plays.contests import CONTESTS, Contest
from games.core.plays.models import Play


class Due(NamedTuple):
    """When something of a contest, such as one race, next changes if nobody acts."""

    at: datetime
    key: str
    needs_moves: bool
    """Whether it must wait until every move that was received before then is stored."""


class TimedContest(Contest):
    """A subclass holds only its own policy. The clock, in `clock.py`, calls it when it is due."""

    about_to_start: ClassVar[Q] = Q(pk__in=[])
    """Which of its plays are in a countdown."""

    def due(self, now: datetime, most: int) -> Iterable[Due]:
        """At least the `most` items that are due soonest, now or later. This only reads."""
        raise NotImplementedError

    def settle(self, key: str, now: datetime) -> None:
        """Apply what the clock and the moves have brought about. Doing it twice changes nothing."""
        raise NotImplementedError

    def resume(self, now: datetime) -> None:
        """The site is back from an outage, for which no player may be blamed."""

    def place(self, rows: list[Row]) -> list[Placed]:
        """The field that the plays of one deal make."""
        return rank(row for row in rows if row.counts)


def timed_contests() -> list[TimedContest]:
    return [contest for contest in CONTESTS.values() if isinstance(contest, TimedContest)]


def field_around(play: Play) -> list[Placed]:
    """The field of the play's contest. It is empty if the play is in no contest, as in practice."""
    contest = play.contest
    return contest.place(read_rows(play.deal_id)) if isinstance(contest, TimedContest) else []


def on_the_clock(
    player_ids: Collection[str], now: datetime, *, racing_only: bool = False
) -> dict[str, Play]:
    """For each of the players whose clock is running or about to, one play in which it is."""
    is_timed = Q(deadline__gt=now)
    for contest in timed_contests():
        is_timed |= contest.about_to_start
    plays = Play.objects.filter(is_timed, player__in=player_ids, ended_at=None)
    return {p.player_id: p for p in plays if p.contest.shows_as_racing or not racing_only}
