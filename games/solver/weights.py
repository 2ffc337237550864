"""The weights of the heuristic cost. They set the order of a search, never a proven verdict."""

from random import Random
from typing import NamedTuple


class Weights(NamedTuple):
    """The cost of each feature of a position or a line. Lower totals are searched first."""

    card: int = 0
    """Per card in a pile."""
    hidden: int = 0
    """Per face-down card."""
    depth: int = 0
    """Per pair of face-down cards in one pile, so that deep piles are uncovered first."""
    cover: int = 0
    """Per face-up card in a pile that has face-down cards."""
    clutter: int = 0
    """Per card in a pile that has no face-down cards and does not start with a King."""
    gap: int = 0
    """Per card that does not build on the one beneath it."""
    burial: int = 0
    """Per card that lies above one of lower rank."""
    burial_rank: int = 0
    """Per rank by which a card exceeds the lowest card beneath it."""
    base: int = 0
    """Per pile that starts with anything but a King."""
    king_base: int = 0
    """Per pile that starts with a King."""
    whim: int = 0
    """The limit of a random cost per card in a pile, which makes fair players differ."""
    talon: int = 0
    """Per card in the stock or the waste."""
    lead: int = 0
    """Per rank by which a foundation is too far ahead of the other colour, which needs its cards.
    """
    step: int = 0
    """Per move in the line so far."""
    draw: int = 0
    """Per stock move that is needed to reach a card."""

    def jittered(self, random: Random, percent: int) -> "Weights":
        """A copy with each weight changed by its own random share, of up to `percent`."""

        def changed(weight: int) -> int:
            # These are the 53 bits of `random.random()`, so that no floating point is needed.
            bits = random.getrandbits(27) << 26 | random.getrandbits(26)
            scaled = weight * (((100 - percent) << 53) + 2 * percent * bits)
            return (scaled + (50 << 53)) // (100 << 53)

        return Weights(*map(changed, self))


# The first two sets were fitted by an evolution strategy on random deals, and rounded.

ALL_SEEING = {
    "milligan-harp": Weights(
        card=800, hidden=130, gap=2700, burial=350, burial_rank=50, base=100, lead=15
    ),
    "endless-harp": Weights(
        card=70,
        hidden=200,
        depth=10,
        cover=1000,
        clutter=500,
        gap=100,
        burial=1400,
        burial_rank=25,
        base=600,
        talon=540,
        lead=70,
        step=20,
        draw=55,
    ),
    "endless-harp-open": Weights(
        card=350,
        hidden=1400,
        depth=480,
        gap=480,
        burial=120,
        burial_rank=45,
        base=1400,
        talon=2200,
        lead=15,
        step=5,
        draw=200,
    ),
}
"""The weights of the search, which knows every card."""

FAIR = {
    "milligan-harp": Weights(
        card=550,
        hidden=7000,
        gap=1500,
        burial=110,
        burial_rank=5,
        base=-200,
        whim=600,
        lead=80,
        step=6,
    ),
    "endless-harp": Weights(
        card=60,
        hidden=1600,
        depth=70,
        cover=1150,
        clutter=250,
        burial=130,
        burial_rank=8,
        king_base=-60,
        whim=60,
        talon=40,
        lead=30,
        step=70,
        draw=18,
    ),
    "endless-harp-open": Weights(
        card=65,
        hidden=470,
        depth=100,
        cover=180,
        clutter=30,
        gap=1100,
        base=600,
        whim=100,
        talon=25,
        lead=390,
        step=15,
        draw=20,
    ),
}
"""The weights of the fair player, which does not know the face-down cards."""

_BEGINNER = Weights(card=300, hidden=600, depth=20, gap=300, base=120, talon=420, whim=60)

NAIVE = {
    "milligan-harp": _BEGINNER,
    "endless-harp": _BEGINNER._replace(cover=150),
    "endless-harp-open": _BEGINNER,
}
"""The weights of the naive player. They are not fitted, but say what a beginner likes to do."""
