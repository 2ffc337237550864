"""The part of a position that a player may see: face-up cards, and counts of the others."""

from operator import itemgetter

from msgspec import Struct

from games.engine.cards import Card
from games.engine.position import Position
from games.engine.rules import DRAW

_face = itemgetter(Card._fields.index("face"))


class PileView(Struct, frozen=True, gc=False):
    down: int
    up: list[str]


class WasteView(Struct, frozen=True, gc=False):
    count: int
    top: list[str]


class View(Struct, frozen=True, gc=False):
    tableau: list[PileView]
    foundations: list[str | None]
    stock: int
    waste: WasteView

    @classmethod
    def of(cls, position: Position) -> "View":
        """Copies only the visible parts, so that a field added to `Position` cannot leak."""
        return cls(
            tableau=[PileView(len(down), [*map(_face, up)]) for down, up in position.tableau],
            foundations=[top.face if top else None for top in position.foundations],
            stock=len(position.stock),
            waste=WasteView(len(position.waste), list(map(_face, position.waste[-DRAW:]))),
        )
