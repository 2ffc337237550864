"""A play's position as text, stored now and then so that resuming need not replay the whole log.

A checkpoint is only a cache of the log, and holds hidden cards. An empty one is always correct.
"""

from base64 import b64decode, b64encode
from typing import NamedTuple

from games.engine import Card, Pile, Position
from games.engine.cards import BOTH_DECKS

EVERY = 16
"""So at most 15 moves are replayed. An undo and the play's end also store one."""

_NUMBERS: dict[Card | None, int] = {card: number for number, card in enumerate([*BOTH_DECKS, None])}
_BETWEEN = b"\xff"


class Checkpoint(NamedTuple):
    seq: int
    depth: int
    seen: int
    position: Position

    @classmethod
    def parse(cls, text: str) -> "Checkpoint":
        seq, depth, seen, redeals, cards = text.split()
        homes, *parts = b64decode(cards).split(_BETWEEN)
        stock, waste, *halves = [tuple([BOTH_DECKS[n] for n in part]) for part in parts]
        foundations = tuple(BOTH_DECKS[n] if n < len(BOTH_DECKS) else None for n in homes)
        tableau = tuple(map(Pile, halves[::2], halves[1::2]))
        position = Position(tableau, foundations, stock, waste, int(redeals))
        return cls(int(seq), int(depth), int(seen, 16), position)

    def __str__(self) -> str:
        position, number = self.position, _NUMBERS.__getitem__
        halves = (half for pile in position.tableau for half in pile)
        parts = (position.foundations, position.stock, position.waste, *halves)
        cards = b64encode(_BETWEEN.join([bytes(map(number, part)) for part in parts])).decode()
        return f"{self.seq} {self.depth} {self.seen:x} {position.redeals} {cards}"
