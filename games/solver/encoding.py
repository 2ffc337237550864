"""Turns the engine's values into the core's, and the core's moves back.

It raises `ValueError` for whatever would not fit a struct. The core checks the rest.
"""

import struct
from collections.abc import Iterable, Sequence
from ctypes import Array
from functools import cache
from typing import Any

from games.engine import STOCK, Move, Position, Rules, Transfer, View
from games.engine.cards import BOTH_DECKS, RANKS
from games.engine.moves import HOME, WASTE, Place
from games.engine.rules import DRAW, MOST_PILES
from games.solver import native

_CODES: dict[str | None, int] = {
    rank + suit: 4 * number + index
    for number, rank in enumerate(RANKS, 1)
    for index, suit in enumerate("CSDH")
} | {None: 0}


@cache
def rules(game: Rules) -> native.Rules:
    return native.Rules(game.piles, game.runs_move, game.kings_only, native.REDEALS[game.redeal])


def seed(text: str) -> bytes:
    if "\0" in text:
        raise ValueError("A seed cannot hold a NUL.")
    return text.encode()


def position(whole: Position) -> native.Position:
    talon = whole.waste + whole.stock
    made = native.Position(_fitting(whole.redeals, 2**31), 0, len(talon), len(whole.waste))
    _fill(made.talon, (card.face for card in talon))
    _fill(made.foundations, (top.face if top else None for top in whole.foundations))
    piles = [(len(down), [card.face for card in down + up]) for down, up in whole.tableau]
    _fill_piles(made, piles)
    return made


def view(seen: View) -> native.View:
    most = len(BOTH_DECKS)
    made = native.View(0, _fitting(seen.stock, most), _fitting(seen.waste.count, most))
    if len(seen.waste.top) != min(seen.waste.count, DRAW):
        raise ValueError("A view shows the top three cards of the waste.")
    _fill(made.showing, seen.waste.top)
    _fill(made.foundations, seen.foundations)
    piles = [(pile.down, [*[None] * _fitting(pile.down, most), *pile.up]) for pile in seen.tableau]
    _fill_piles(made, piles)
    return made


def line(moves: Array[native.Move], count: int) -> tuple[Move, ...]:
    triples = struct.iter_unpack("bbB", memoryview(moves).cast("B")[: 3 * count])
    return tuple([move(*triple) for triple in triples])


@cache
def move(source: int, target: int, count: int) -> Move:
    if source == native.STOCK:
        return STOCK
    return Transfer(
        WASTE if source == native.TALON else Place("pile", source + 1),
        HOME if target == native.FOUNDATION else Place("pile", target + 1),
        count,
    )


def _fitting(number: int, most: int) -> int:
    """Without this check, ctypes would silently keep only the number's low bits."""
    if not 0 <= number <= most:
        raise ValueError(f"{number} is out of range for a position.")
    return number


def _fill(cards: Any, faces: Iterable[str | None]) -> None:
    try:
        codes = [_CODES[face] for face in faces]
    except KeyError as unknown:
        raise ValueError(f"{unknown} is not a card.") from None
    cards[: _fitting(len(codes), len(cards))] = codes


def _fill_piles(made: Any, piles: Sequence[tuple[int, Sequence[str | None]]]) -> None:
    made.pile_count = _fitting(len(piles), MOST_PILES)
    for pile, (down, faces) in zip(made.piles, piles, strict=False):
        _fill(pile.cards, faces)
        pile.size, pile.down = len(faces), down
