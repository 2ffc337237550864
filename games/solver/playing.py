"""Runs a fair player on a real deal. The player is given only views, never the position."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import Game, Move, Position, Rules
from games.solver.fair import FairPlayer, Strength


class Outcome(NamedTuple):
    won: bool
    home: int
    line: tuple[Move, ...]


def play_out(
    rules: Rules, seed: str, strength: Strength = "strong", random_seed: int | str | None = None
) -> Outcome:
    """Let a fair player play a deal, without undo, until it wins or finds no progress left."""
    game, player = Game.deal(rules, seed), FairPlayer(rules, strength, random_seed)
    while move := player.choose(game.view()):
        game = game.play(move)
    return Outcome(game.status() == "won", game.position.home, tuple(game.line()))


def hint(
    rules: Rules, seed: str, line: Sequence[Move], *, start: Position | None = None
) -> Move | None:
    """The strongest fair player's move after `line`, or None if no progress is left.

    `line` holds the moves that were not undone. It begins at `start`, or else at the deal.
    """
    game, player = Game(rules, seed, start or Position.deal(rules, seed)), FairPlayer(rules)
    for move in line:
        player.see(game.view())
        game = game.play(move)
    return player.choose(game.view())
