"""The points that an attempt earns, and the weekly, monthly and all-time tables of them."""

from datetime import date, timedelta
from typing import Literal, NamedTuple, get_args

from games.core.leaderboards.posting import Result
from games.core.leaderboards.results import ALL_CARDS

WIN_BONUS = 50
POINTS_FIGURES = ("points", "days", "wins")

Span = Literal["week", "month", "all"]
SPANS: tuple[Span, ...] = get_args(Span)


def points_for(home: int) -> int:
    return home + WIN_BONUS * (home == ALL_CARDS)


def points_result(points: int, days: int, wins: int) -> Result:
    return Result(-points // 20, -points, {"points": points, "days": days, "wins": wins})


class Period(NamedTuple):
    span: Span
    first: date
    last: date

    @classmethod
    def around(cls, span: Span, day: date) -> "Period":
        """Weeks begin on Monday."""
        if span == "week":
            monday = day - timedelta(days=day.weekday())
            return cls(span, monday, monday + timedelta(days=6))
        if span == "month":
            following = (day.replace(day=28) + timedelta(days=4)).replace(day=1)
            return cls(span, day.replace(day=1), following - timedelta(days=1))
        return cls(span, date.min, date.max)

    def leaderboard_id(self, game: str) -> str:
        return f"all-{game}" if self.span == "all" else f"{self.span}-{game}-{self.first}"
