"""Positions written as text, for the rules pages and for tests."""

from collections import Counter

from games.engine.cards import Card
from games.engine.position import Pile, Position
from games.engine.rules import FOUNDATIONS


def draw(*piles: str, home: str = "", stock: str = "", waste: str = "") -> Position:
    """A position from its piles, each bottom to top, with a `|` after any face-down cards.

    >>> draw("2C 7D | KS QD", "", home="AH").down
    2
    """
    met: Counter[str] = Counter()

    def cards(faces: str) -> tuple[Card, ...]:
        found = []
        for face in faces.split():
            found.append(Card.of(face, met[face]))
            met[face] += 1
        return tuple(found)

    parts = [pile.rpartition("|") for pile in piles]
    tableau = tuple(Pile(cards(down), cards(up)) for down, _, up in parts)
    foundations = (*cards(home), *[None] * FOUNDATIONS)[:FOUNDATIONS]
    return Position(tableau, foundations, cards(stock), cards(waste))
