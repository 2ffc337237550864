"""The kinds of fair player, and the quirks that tell two of a kind apart."""

from functools import lru_cache
from random import Random
from typing import Literal, get_args

from games.engine import Rules
from games.solver import native
from games.solver.weights import FAIR, NAIVE

Strength = Literal["casual", "steady", "strong", "expert"]
Kind = Literal["careless", "naive"] | Strength

LOOK_AHEAD: dict[Kind, int] = {
    "careless": 0,
    "naive": 0,
    "casual": 4,
    "steady": 20,
    "strong": 150,
    "expert": 2000,
}
"""How many positions a player of each kind examines to make a plan."""
_JITTER_PERCENT = 40


@lru_cache(maxsize=1024)
def style(rules: Rules, kind: Kind, random_seed: int | str | None = None) -> native.Style:
    """Without a `random_seed`, the player has the tuned weights unchanged, and plays best."""
    if kind not in LOOK_AHEAD:
        raise ValueError(f"A strength is one of {get_args(Strength)}, not {kind!r}.")
    weights, taste = (FAIR if LOOK_AHEAD[kind] else NAIVE)[rules.key], 0
    if random_seed is not None:
        random = Random(random_seed)
        weights, taste = weights.jittered(random, _JITTER_PERCENT), random.randrange(1, 2**32)
    return native.Style(native.Weights(*weights), taste, LOOK_AHEAD[kind], kind == "careless")
