"""Encodes cards as small integers, so that a run is `bytes` and a set of cards is a bit mask.

A code is `rank * 4 + suit`, black suits first. Twins share a code. `code >> 1` is the card's
*kind*: its rank and colour, which are all that matter for building on a pile.
"""

from collections.abc import Iterable

from games.engine.cards import KING, RANKS, Card

_SUITS = "CSDH"

BLANK = 0
"""The code of an unknown card. It cannot be moved, and no card can be placed on it."""

LOWEST_KING = KING * 4

CODES = {
    rank + suit: number * 4 + index
    for number, rank in enumerate(RANKS, 1)
    for index, suit in enumerate(_SUITS)
}

ALONE = [bytes([code]) for code in range(LOWEST_KING + 4)]
"""`ALONE[code]` is the run that holds only that card."""


def encode(cards: Iterable[Card]) -> bytes:
    return bytes([CODES[card.face] for card in cards])


def kind_taken_by(card: int) -> int:
    """The kind that may lie on `card`: one rank lower, in the other colour."""
    return ((card >> 1) - 2) ^ 1
