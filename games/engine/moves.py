"""Moves and their notation. `str(move)` writes it, and `parse_move` reads it."""

import re
from enum import Enum
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from games.engine.errors import MalformedMove, quoted
from games.engine.words import gettext


class Place(NamedTuple):
    zone: Literal["pile", "foundation", "waste"]
    number: int = 0
    """The pile or foundation, from 1 as in move text. It is 0 for the waste and for `HOME`."""

    def __str__(self) -> str:
        return f"{_ZONE_LETTERS[self.zone]}{self.number or ''}"


_ZONE_LETTERS = {"pile": "", "foundation": "f", "waste": "w"}

WASTE = Place("waste")
HOME = Place("foundation")
"""As a move's target, this means the first foundation that accepts the card."""


class Transfer(NamedTuple):
    source: Place
    target: Place
    cards: int = 1

    def __str__(self) -> str:
        return f"{self.source}-{self.target}" + (f"x{self.cards}" if self.cards > 1 else "")


class Action(Enum):
    STOCK = "s"
    UNDO = "u"

    def __str__(self) -> str:
        return self.value


STOCK: Final = Action.STOCK
UNDO: Final = Action.UNDO

Move = Transfer | Action

_NUMBER = "[1-9][0-9]?"
_TRANSFER = re.compile(
    rf"(?P<source>w|f?{_NUMBER})-(?P<target>f|f?{_NUMBER})(?:x(?P<cards>[2-9]|[1-9][0-9]))?"
)


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    if text in ("s", "u"):
        return Action(text)
    if match := _TRANSFER.fullmatch(text):
        source, target = _parse_place(match["source"]), _parse_place(match["target"])
        # A move between foundations must name its target: "f1-f2" is a move, but "f1-f" is not.
        if not (source.zone == "foundation" and target == HOME):
            return Transfer(source, target, int(match["cards"] or 1))
    message = gettext("%(typed)s is not a move. Moves look like 3-5, 3-5x4, w-f, s or u.")
    raise MalformedMove(message % {"typed": quoted(text)})


def _parse_place(text: str) -> Place:
    if text == "w":
        return WASTE
    if text.startswith("f"):
        return Place("foundation", int(text[1:] or 0))
    return Place("pile", int(text))
