"""A position and the moves to make in it, played through by the engine for a page to follow."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

import msgspec

from games.engine import Game, Position, Rules, parse_move


class Step(NamedTuple):
    move: str
    text: str = ""
    """What the player reads before the move."""
    is_shown: bool = True
    """If not, the player looks for the move, and is shown it only on asking or after a miss."""


def start_of(rules: Rules, position: Position) -> Game:
    return Game(replace(rules, piles=len(position.tableau)), "exercise", position)


def exercise(game: Game, steps: Iterable[Step]) -> dict[str, Any]:
    """The first view, and each step with the view after it. Raises if a move is illegal."""
    first, played = game.view(), []
    for step in steps:
        game = game.play(parse_move(step.move))
        played.append({**step._asdict(), "after": game.view()})
    return dict(msgspec.to_builtins({"first": first, "steps": played}))
