"""The games, as data."""

from dataclasses import dataclass
from typing import Literal

from games.engine.errors import UnknownGame, quoted
from games.engine.words import gettext, gettext_noop

RULES_VERSION = 1
"""Stored with each deal. Raise it if a seed or a move ever comes to mean something else."""

FOUNDATIONS = 8
DRAW = 3
MOST_PILES = 10
"""Each has a digit on the keyboard."""


@dataclass(frozen=True, slots=True)
class Rules:
    key: str
    title: str
    piles: int
    runs_move: bool
    """Whether any run moves as one. If not, only a King's does, and only to an empty pile."""
    kings_only: bool
    """Whether an empty pile takes nothing but a King or its run."""
    stock: Literal["deal", "draw"]
    """`deal` puts a card on every pile; `draw` turns three onto the waste."""
    redeal: Literal["none", "shuffle", "in-order"]
    ace_transfer: bool

    def __post_init__(self) -> None:
        if (self.stock == "deal") != (self.redeal == "none"):
            raise ValueError("A dealt stock has no redeal, and a drawn one must have.")
        if not 1 <= self.piles <= MOST_PILES:
            raise ValueError(f"A game has 1 to {MOST_PILES} piles.")


MILLIGAN_HARP = Rules(
    key="milligan-harp",
    title=gettext_noop("Milligan Harp"),
    piles=8,
    runs_move=True,
    kings_only=False,
    stock="deal",
    redeal="none",
    ace_transfer=False,
)
ENDLESS_HARP = Rules(
    key="endless-harp",
    title=gettext_noop("Endless Harp"),
    piles=10,
    runs_move=False,
    kings_only=True,
    stock="draw",
    redeal="shuffle",
    ace_transfer=True,
)
ENDLESS_HARP_OPEN = Rules(
    key="endless-harp-open",
    title=gettext_noop("Endless Harp, open runs"),
    piles=10,
    runs_move=True,
    kings_only=True,
    stock="draw",
    redeal="in-order",
    ace_transfer=True,
)

GAMES = {rules.key: rules for rules in (MILLIGAN_HARP, ENDLESS_HARP, ENDLESS_HARP_OPEN)}


def rules_for(key: str) -> Rules:
    try:
        return GAMES[key]
    except KeyError:
        message = gettext("There is no game called %(typed)s. The games are %(games)s.")
        raise UnknownGame(message % {"typed": quoted(key), "games": ", ".join(GAMES)}) from None
