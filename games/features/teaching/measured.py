"""What `bench.solver --parts advice` found. `docs/teaching.md` has the method."""

from typing import NamedTuple


class Measured(NamedTuple):
    deals: int
    following: int
    """How many the strong player won."""
    ignoring: dict[str, int]
    """How many it won without each piece of advice. Advice that did not measure is left out."""


# fmt: off
MEASURED = {
    "milligan-harp": Measured(400, 44, {
        "stock-last": 1, "look-ahead": 8, "turn-up": 15, "spend-spaces": 15, "hold-back": 25,
    }),
    "endless-harp": Measured(400, 177, {
        "turn-up": 0, "spare-the-waste": 2, "keep-uncovered": 13, "look-ahead": 56, "hold-back": 71,
    }),
    "endless-harp-open": Measured(400, 361, {
        "hold-back": 203, "dig": 211, "level": 253, "spare-the-waste": 282, "look-ahead": 294,
    }),
}
# fmt: on
