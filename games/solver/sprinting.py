"""Lets a fair player play a sprint as a person must: within its allowance, and with autoplay."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine import Game, Move, Transfer
from games.solver.autoplay import with_autoplay
from games.solver.fair import FairPlayer
from games.solver.playing import LONGEST_GAME
from games.solver.styles import Kind


class Made(NamedTuple):
    move: Move
    by_hand: bool = True


class Run(NamedTuple):
    won: bool
    line: list[Made]

    @property
    def moves(self) -> list[Move]:
        return [made.move for made in self.line]

    @property
    def spent(self) -> int:
        return moves_onto_piles(self.moves)


def is_onto_a_pile(move: Move) -> bool:
    """Whether it spends one of a sprint's allowance."""
    return isinstance(move, Transfer) and move.target.zone == "pile"


def moves_onto_piles(line: Iterable[Move]) -> int:
    return sum(map(is_onto_a_pile, line))


def run_sprint(
    game: Game,
    kind: Kind,
    quirks: str | None,
    allowance: int | None = None,
    *,
    safe_undo: bool = True,
) -> Run:
    """The player stops when it finds no progress left, or needs a move that it cannot afford."""
    player, line, spent = FairPlayer(game.rules, kind, quirks), list[Made](), 0
    start = game.position.redeals
    while game.status() == "playing" and len(line) < LONGEST_GAME:
        move = player.choose(game.view())
        if not move or (is_onto_a_pile(move) and spent == allowance):
            break
        spent += is_onto_a_pile(move)
        for at, (made, after) in enumerate(with_autoplay(game, move, start, safe_undo=safe_undo)):
            if at and after.position.waste != game.position.waste:
                player.see(game.view())  # It keeps track of the waste one move at a time.
            line.append(Made(made, by_hand=not at))
            game = after
    return Run(game.status() == "won", line)
