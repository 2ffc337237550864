"""A position: the location of every card, including the hidden ones."""

from itertools import islice
from typing import NamedTuple

from games.engine.cards import BOTH_DECKS, Card
from games.engine.rules import FOUNDATIONS, Rules
from games.engine.seeds import shuffle


class Pile(NamedTuple):
    """A pile's face-down and face-up cards, bottom to top. `up` is empty only if `down` is."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]

    def add(self, cards: tuple[Card, ...]) -> "Pile":
        return Pile(self.down, self.up + cards)

    def remove(self, count: int) -> "Pile":
        """The pile without its top `count` cards. An uncovered card turns up."""
        if count == len(self.up):
            return Pile(self.down[:-1], self.down[-1:])
        return Pile(self.down, self.up[:-count])


class Position(NamedTuple):
    tableau: tuple[Pile, ...]
    foundations: tuple[Card | None, ...]
    """The top card of each foundation, or None for an empty one."""
    stock: tuple[Card, ...]
    """The stock's cards, with the next to be drawn first."""
    waste: tuple[Card, ...]
    """The waste's cards, from bottom to top."""
    redeals: int = 0

    @classmethod
    def deal(cls, rules: Rules, seed: str) -> "Position":
        cards = iter(shuffle(BOTH_DECKS, seed, 0))
        tableau = tuple(
            Pile(tuple(islice(cards, face_down)), (next(cards),))
            for face_down in range(rules.piles)
        )
        return cls(tableau, (None,) * FOUNDATIONS, tuple(cards), ())

    @property
    def home(self) -> int:
        """How many cards are on the foundations."""
        return sum([top.rank for top in self.foundations if top])

    @property
    def down(self) -> int:
        """How many cards lie face down in the piles."""
        return sum([len(pile.down) for pile in self.tableau])

    def foundation_for(self, card: Card) -> int | None:
        """The index of the first foundation that takes `card`."""
        for index, top in enumerate(self.foundations):
            if card.follows(top):
                return index
        return None
