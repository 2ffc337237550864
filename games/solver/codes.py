"""Cards as small numbers, so that a run of them is `bytes` and a set of them is a bit mask.

A code is `rank * 4 + suit`, black suits first. Twins share a code. Dropping the last bit leaves
the card's *kind*, its rank and colour, which is all that building on a pile looks at.
"""

from collections.abc import Iterable

from games.engine.cards import KING, RANKS, Card

_SUITS = "CSDH"

BLANK = 0
"""A card whose face is not known. It goes nowhere and takes nothing."""

LOWEST_KING = KING * 4

CODES = {
    rank + suit: number * 4 + index
    for number, rank in enumerate(RANKS, 1)
    for index, suit in enumerate(_SUITS)
}

ALONE = [bytes([code]) for code in range(LOWEST_KING + 4)]
"""Each card as a run of one."""


def encode(cards: Iterable[Card]) -> bytes:
    return bytes([CODES[card.face] for card in cards])


def kind_taken_by(card: int) -> int:
    """The kind that may lie on `card`: one rank lower, in the other colour."""
    return ((card >> 1) - 2) ^ 1
