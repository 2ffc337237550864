"""The legal games of Endless Harp that the clients play."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from games.engine import UNDO, Game, Move
from games.engine.rules import ENDLESS_HARP
from games.solver.practice import read_seeds

SHARE_UNDONE = 0.2
EARLY, LATE = 20, 2000
"""The move after each of these is an undo. It falls in the warm-up, where it loads the log."""


class Script(NamedTuple):
    seed: str
    moves: tuple[str, ...]
    made: int = 0
    """How many of them are in the log before the measurement."""


@cache
def wins(made: int = 0) -> list[Script]:
    """The practice seeds' winning lines, without their last moves, so that no race ends."""
    seeds = read_seeds(Path(__file__).parents[2] / "seeds", ENDLESS_HARP)
    long = [seed for seed in seeds if len(seed.moves) > 320 and not seed.gentle]
    return [Script(seed.seed, seed.moves[:-1], made) for seed in long]


def wanderings(made: int, more: int) -> list[Script]:
    """Random legal moves, a fifth of them undos."""
    return [Script(seed, moves[: made + more], made) for seed, moves in _wanderings().items()]


@cache
def _wanderings() -> dict[str, tuple[str, ...]]:
    def wander(seed: str) -> tuple[str, ...]:
        random, game, moves = Random(seed), Game.deal(ENDLESS_HARP, seed), list[Move]()
        for _ in range(2200):
            legal = game.legal_moves()
            is_drawn = random.random() < SHARE_UNDONE or len(moves) in (EARLY, LATE)
            undoes = game.depth and (not legal or is_drawn)
            moves.append(UNDO if undoes else random.choice(legal))
            game = game.play(moves[-1])
        return tuple(map(str, moves))

    return {seed: wander(seed) for seed in (f"bench-{number}" for number in range(1, 11))}
