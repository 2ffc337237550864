"""What can be done in a position, and whether it is won or lost."""

from collections.abc import Iterator
from typing import Literal

from games.engine.cards import BOTH_DECKS, Card, run_length
from games.engine.judge import rule_against
from games.engine.moves import HOME, STOCK, WASTE, Move, Place, Transfer
from games.engine.position import Position
from games.engine.rules import DRAW, Rules

Status = Literal["playing", "won", "lost"]


def legal_moves(rules: Rules, position: Position) -> list[Move]:
    """Every legal move, with foundations as `HOME`, less Ace transfers and undo."""
    moves: list[Move] = list(transfers(rules, position))
    if position.stock or position.waste:
        moves.append(STOCK)
    return moves


def transfers(rules: Rules, position: Position) -> Iterator[Transfer]:
    """Every legal move of cards from a pile or from the waste."""
    for number, pile in enumerate(position.tableau, 1):
        source = Place("pile", number)
        for count in range(1, run_length(pile.up) + 1):
            for target in targets(rules, position, pile.up[-count], count):
                if target != source:
                    yield Transfer(source, target, count)
    if position.waste:
        for target in targets(rules, position, position.waste[-1]):
            yield Transfer(WASTE, target)


def targets(rules: Rules, position: Position, head: Card, count: int = 1) -> Iterator[Place]:
    """The places that take a run of `count` cards headed by `head`."""
    if count == 1 and position.foundation_for(head) is not None:
        yield HOME
    for number, pile in enumerate(position.tableau, 1):
        if rule_against(rules, head, count, pile) is None:
            yield Place("pile", number)


def is_won(position: Position) -> bool:
    return not position.stock and position.home == len(BOTH_DECKS)


def status(rules: Rules, position: Position) -> Status:
    if position.stock:
        return "playing"
    if is_won(position):
        return "won"
    if any(transfers(rules, position)):
        return "playing"
    for card in _turned_up_next_pass(rules, position.waste):
        if any(targets(rules, position, card)):
            return "playing"
    return "lost"


def _turned_up_next_pass(rules: Rules, waste: tuple[Card, ...]) -> tuple[Card, ...]:
    """The waste cards that a redeal could bring into play, besides the one on top."""
    return waste if rules.redeal == "shuffle" else waste[DRAW - 1 :: DRAW]
