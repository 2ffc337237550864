"""Which cards a player in a veiled room has seen. Spectators' frames are derived from this."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from games.core.plays import topics
from games.core.plays.frames import State
from games.engine import Card, Position, View
from games.engine.cards import BOTH_DECKS
from games.engine.rules import DRAW
from games.engine.views import PileView, WasteView
from games.runtime.live.hub import Broadcast

BLANK = "??"
watched_rooms: set[str] = set()
"""Those with a spectator in this process. No other needs to be told of each sight."""

_NUMBERS = {card: number for number, card in enumerate(BOTH_DECKS)}


def just_turned(position: Position) -> int:
    """A bitmask of each pile's top card and the waste's top three: all that a move can reveal."""
    tops = [pile.up[-1] for pile in position.tableau if pile.up]
    return sum(1 << _NUMBERS[card] for card in (*tops, *position.waste[-DRAW:]))


def showing_at_start(position: Position) -> int:
    """A bitmask of every card that shows. A sprint starts with more of them than a deal does."""
    cards = [card for pile in position.tableau for card in pile.up]
    cards += [*filter(None, position.foundations), *position.waste[-DRAW:]]
    return sum(1 << _NUMBERS[card] for card in cards)


class Sight(msgspec.Struct, frozen=True):
    """A play's state, with its cards numbered so that the two of a face can be told apart."""

    state: State
    piles: list[list[int]]
    foundations: list[int | None]
    waste: list[int]
    seen: str
    """The bits, in hex: there are too many for a JSON number."""
    among: int

    @classmethod
    def of(cls, state: State, position: Position, seen: int, among: int) -> "Sight":
        def numbers(cards: Iterable[Card]) -> list[int]:
            return [_NUMBERS[card] for card in cards]

        return cls(
            state=state,
            piles=[numbers(pile.up) for pile in position.tableau],
            foundations=[_NUMBERS[top] if top else None for top in position.foundations],
            waste=numbers(position.waste[-DRAW:]),
            seen=f"{seen:x}",
            among=among,
        )

    def broadcast(self, version: int) -> Broadcast:
        text = msgspec.json.encode(self).decode()
        return Broadcast(f"{topics.SIGHT}:{self.state.play}", version, text)

    def showing(self, allowed: int) -> State:
        def face(number: int) -> str:
            return BOTH_DECKS[number].face if allowed >> number & 1 else BLANK

        whole = self.state.view
        view = View(
            tableau=[
                PileView(pile.down, list(map(face, numbers)))
                for pile, numbers in zip(whole.tableau, self.piles, strict=True)
            ],
            foundations=[None if top is None else face(top) for top in self.foundations],
            stock=whole.stock,
            waste=WasteView(whole.waste.count, list(map(face, self.waste))),
        )
        return replace(self.state, view=view)
