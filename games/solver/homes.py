"""The state of the foundations in a search, and which cards are safe to move there."""

from collections.abc import Iterable

from games.engine.cards import KING
from games.solver.weights import Weights

_Heights = tuple[int, ...]
"""The top rank of each foundation. Suits are in the order of `codes.py`, black before red.

Each suit has two entries, the lower first.
"""


class Home:
    __slots__ = ("cost", "heights", "is_full", "safe", "takes")

    def __init__(self, heights: _Heights, weights: Weights) -> None:
        self.heights = heights
        self.is_full = min(heights) == KING
        self.takes = 0
        """A bit mask of the cards that can move to a foundation."""
        self.safe = 0
        """The cards in `takes` that can move to a foundation without losing a possible win.

        No other card still needs to be placed on such a card, and its twin is not blocked by the
        move.
        """
        self.cost = 0
        lowest_opposite = min(heights[4:]), min(heights[:4])
        for index, height in enumerate(heights):
            bit = 1 << ((height + 1) * 4 + index // 2)
            lead = height - lowest_opposite[index // 4]
            self.takes |= bit
            # A 2 is as safe as an Ace: only an Ace could be placed on it, and an Ace can always go
            # to a foundation.
            if index % 2 == 0 and (lead <= 0 or height < 2):
                self.safe |= bit
            self.cost += weights.lead * max(0, lead - 2)


class Homes(dict[tuple[Home, int], Home]):
    """A cache in which `homes[home, card]` is the foundations after that card is added."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._by_heights: dict[_Heights, Home] = {}

    def showing(self, tops: Iterable[int]) -> Home:
        suits = [[0, 0] for _ in range(4)]
        for card in tops:
            suits[card & 3].append(card >> 2)
        return self._of(tuple(height for suit in suits for height in sorted(suit)[-2:]))

    def __missing__(self, key: tuple[Home, int]) -> Home:
        home, card = key
        heights = list(home.heights)
        lower = (card & 3) * 2
        heights[lower + (heights[lower + 1] + 1 == card >> 2)] += 1
        self[key] = after = self._of(tuple(heights))
        return after

    def _of(self, heights: _Heights) -> Home:
        if heights not in self._by_heights:
            self._by_heights[heights] = Home(heights, self._weights)
        return self._by_heights[heights]
