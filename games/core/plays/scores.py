"""The one definition of how plays are ranked. Races and leaderboards both use `Score.order`."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q
from msgspec import Struct

from games.engine import Position


class Score(Struct, frozen=True):
    home: int
    down: int
    time_ms: int
    """When the position was first reached, by the server's clock."""

    @classmethod
    def of(cls, position: Position, time_ms: int) -> "Score":
        return cls(position.home, position.down, time_ms)

    @property
    def order(self) -> tuple[int, int, int]:
        """Sorts best first: most cards home, then fewest face down, then earliest."""
        return -self.home, self.down, self.time_ms

    def figures(self, play_id: str, moves: int) -> dict[str, Any]:
        """What a row of standings shows of a play whose best score this is."""
        counts = {"home": self.home, "down": self.down, "moves": moves}
        return {**counts, "time_ms": self.time_ms, "play": play_id}

    def better_of(self, other: "Score") -> "Score":
        return other if other.home >= self.home and other.order < self.order else self


BEST_FIRST = ("-best_home", "best_down", "best_time_ms")
"""`Score.order`, for a query on plays."""


def ahead_of(score: Score) -> Q:
    """The plays whose best comes before `score` in that order."""
    level = Q(best_home=score.home)
    is_earlier = level & Q(best_down=score.down, best_time_ms__lt=score.time_ms)
    return Q(best_home__gt=score.home) | level & Q(best_down__lt=score.down) | is_earlier


def places(scores: Sequence[Score]) -> list[int]:
    """The place of each score. Exact ties share one, and the next is skipped."""
    return [1 + sum(other.order < score.order for other in scores) for score in scores]


def clock_text(time_ms: int) -> str:
    """As a clock shows it, rounded down: 9:59 or 1:02:03."""
    minutes, seconds = divmod(time_ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
