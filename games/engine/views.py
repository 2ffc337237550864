"""All that a player may know of a position."""

from operator import attrgetter

from msgspec import Struct

from games.engine.position import Position
from games.engine.rules import DRAW

_face = attrgetter("face")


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
        """Built up from what shows, so that a new secret in a position cannot leak."""
        return cls(
            tableau=[PileView(len(down), list(map(_face, up))) for down, up in position.tableau],
            foundations=[top.face if top else None for top in position.foundations],
            stock=len(position.stock),
            waste=WasteView(len(position.waste), list(map(_face, position.waste[-DRAW:]))),
        )
