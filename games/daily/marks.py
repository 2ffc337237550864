"""An attempt as a mark on the day's leaderboard, and as points in the longer tables."""

from datetime import date, timedelta
from typing import Literal, NamedTuple, get_args

from games.engine.cards import BOTH_DECKS
from games.leaderboards.posting import Mark
from games.plays.models import Play

ALL_CARDS = len(BOTH_DECKS)
WIN_BONUS = 50
POINTS_RULE = f"Each daily earns a point for every card home, and {WIN_BONUS} more for a win."

DAY_FIGURES = ("home", "down", "moves", "time_ms", "play")
POINTS_FIGURES = ("points", "days", "wins")

_BANDS_A_CARD = 1000
_BAND_OF_WINS_MS = 10_000

Span = Literal["week", "month", "all"]
SPANS: tuple[Span, ...] = get_args(Span)


def day_mark(play: Play) -> Mark:
    home, down, time_ms = play.best_home, play.best_down, play.best_time_ms
    missing = ALL_CARDS - home
    # Wins differ only in time, so their bands are by time.
    band = missing * _BANDS_A_CARD + (down if missing else time_ms // _BAND_OF_WINS_MS)
    key = (missing * 100 + down) * 10**8 + time_ms
    figures = {"home": home, "down": down, "moves": play.seq, "time_ms": time_ms, "play": play.id}
    return Mark(band, key, {**figures, "playing": not play.end_reason})


def home_in(band: int) -> int:
    return ALL_CARDS - band // _BANDS_A_CARD


def points_for(play: Play) -> int:
    return play.best_home + WIN_BONUS * (play.best_home == ALL_CARDS)


def points_mark(points: int, days: int, wins: int) -> Mark:
    return Mark(-points // 20, -points, {"points": points, "days": days, "wins": wins})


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
