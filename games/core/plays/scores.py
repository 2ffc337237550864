"""The one definition of how plays are ranked. Races and leaderboards both use `Score.order`."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, TypeVar

from msgspec import Struct

from games.engine import Position

_Item = TypeVar("_Item")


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


def with_places(
    items: Iterable[_Item], key: Callable[[_Item], object], ahead: int = 0, place: int = 1
) -> Iterator[tuple[int, _Item]]:
    """Give places to sorted items. Exact ties share one, and the next is skipped.

    For a page from the middle of a table, give how many are `ahead` and its first row's `place`.
    """
    for _, level in groupby(items, key):
        for item in level:
            ahead += 1
            yield place, item
        place = ahead + 1


def clock_text(time_ms: int) -> str:
    """As a clock shows it, rounded down: 9:59 or 1:02:03."""
    minutes, seconds = divmod(time_ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
