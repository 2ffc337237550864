"""A position as short text, for storing. It holds hidden cards, so it is as secret as a seed."""

from base64 import b64decode, b64encode

from games.engine.cards import BOTH_DECKS, Card
from games.engine.position import Pile, Position

_NUMBERS: dict[Card | None, int] = {card: number for number, card in enumerate([*BOTH_DECKS, None])}
_BETWEEN = b"\xff"


def pack(position: Position) -> str:
    halves = (half for pile in position.tableau for half in pile)
    parts = (position.foundations, position.stock, position.waste, *halves)
    cards = _BETWEEN.join([bytes(map(_NUMBERS.__getitem__, part)) for part in parts])
    return f"{position.redeals} {b64encode(cards).decode()}"


def unpack(text: str) -> Position:
    redeals, cards = text.split()
    homes, *parts = b64decode(cards).split(_BETWEEN)
    stock, waste, *halves = [tuple([BOTH_DECKS[n] for n in part]) for part in parts]
    foundations = tuple(BOTH_DECKS[n] if n < len(BOTH_DECKS) else None for n in homes)
    tableau = tuple(map(Pile, halves[::2], halves[1::2]))
    return Position(tableau, foundations, stock, waste, int(redeals))
