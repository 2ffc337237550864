"""The 104 cards, and the rules for placing one card on another."""

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE = 1
KING = 13


class Card(NamedTuple):
    face: str
    rank: int
    suit: str
    red: bool
    deck: int
    """The deck, 0 or 1. It distinguishes two cards with the same face, and no rule uses it."""

    @classmethod
    def of(cls, face: str, deck: int = 0) -> "Card":
        rank, suit = face[0], face[1]
        return cls(face, RANKS.index(rank) + 1, suit, suit in "DH", deck)

    def builds_on(self, lower: "Card") -> bool:
        """Whether this card may lie on `lower` in a pile."""
        return self.rank + 1 == lower.rank and self.red != lower.red

    def follows(self, top: "Card | None") -> bool:
        """Whether this card is the next for a foundation that shows `top`."""
        if top is None:
            return self.rank == ACE
        return self.suit == top.suit and self.rank == top.rank + 1

    def __repr__(self) -> str:
        return self.face


BOTH_DECKS = tuple(
    Card.of(rank + suit, deck) for deck in (0, 1) for suit in SUITS for rank in RANKS
)


def run_length(cards: tuple[Card, ...]) -> int:
    """How many cards at the top of `cards` descend in alternating colours."""
    length = min(1, len(cards))
    while length < len(cards) and cards[-length].builds_on(cards[-length - 1]):
        length += 1
    return length
