"""Tells whether one line of a deal closely repeats another.

Fair players make many of the same moves, but seldom in the same order. So a line is reduced to its
*pairs*: each choice with the one that follows it. A move that is changed spoils three at most.
"""

from collections.abc import Iterable, Iterator, Set
from itertools import pairwise

from games.engine import Game, Move, Rules, Transfer
from games.engine.cards import BOTH_DECKS
from games.engine.moves import WASTE
from games.solver.autoplay import is_safe

LEAST_SHARED = {"deal": 30, "draw": 65}
"""By the kind of stock. Fewer pairs could be the obvious moves, which Endless Harp has many of."""
SHARE_OF_THE_SHORTER = 0.88

_NUMBERS = {card: number for number, card in enumerate(BOTH_DECKS, 2)}
_EMPTY_PILE, _HOME = 0, 1
_BASE = len(BOTH_DECKS) + 2


def pairs_of(game: Game, line: Iterable[Move]) -> set[int]:
    return {first * _BASE**3 + second for first, second in pairwise(_choices(game, line))}


def _choices(game: Game, line: Iterable[Move]) -> Iterator[int]:
    """Each says which card went onto which, and how many the stock and waste then held.

    Safe cards are left out, as autoplay sends them home in the same order for everyone. So is the
    end of a game, once no card is hidden.
    """
    for move in line:
        position, game = game.position, game.play(move)
        if not isinstance(move, Transfer) or move.source.zone == "foundation":
            continue
        if not (talon := len(position.stock + position.waste)) and not position.down:
            return
        piles = position.tableau
        card = (position.waste if move.source == WASTE else piles[move.source.number - 1].up)[
            -move.cards
        ]
        if move.target.zone == "pile":
            under = piles[move.target.number - 1].up
            onto = _NUMBERS[under[-1]] if under else _EMPTY_PILE
        elif is_safe(position, card):
            continue
        else:
            onto = _HOME
        yield (_NUMBERS[card] * _BASE + onto) * _BASE + talon


def is_repeat(rules: Rules, one: Set[int], other: Set[int]) -> bool:
    """It goes by the shorter, so that playing further cannot hide a repeat."""
    share = SHARE_OF_THE_SHORTER * min(len(one), len(other))
    return len(one & other) >= max(LEAST_SHARED[rules.stock], share)
