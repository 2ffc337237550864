"""All that a player may know of a position."""

from msgspec import Struct

from games.engine.position import Position
from games.engine.rules import DRAW


class PileView(Struct, frozen=True):
    down: int
    up: list[str]


class WasteView(Struct, frozen=True):
    count: int
    top: list[str]


class View(Struct, frozen=True):
    tableau: list[PileView]
    foundations: list[str | None]
    stock: int
    waste: WasteView

    @classmethod
    def of(cls, position: Position) -> "View":
        """Built up from what shows, so that a new secret in a position cannot leak."""
        return cls(
            tableau=[
                PileView(len(down), [card.face for card in up]) for down, up in position.tableau
            ],
            foundations=[top.face if top else None for top in position.foundations],
            stock=len(position.stock),
            waste=WasteView(len(position.waste), [card.face for card in position.waste[-DRAW:]]),
        )
