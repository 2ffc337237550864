"""Runs fair players on a real deal. A player is given only views, never the position."""

from collections.abc import Sequence
from ctypes import Array
from typing import NamedTuple

from games.engine import Game, Move, Position, Rules
from games.engine.cards import BOTH_DECKS
from games.solver import encoding, native
from games.solver.fair import FairPlayer
from games.solver.styles import Kind, Strength, style

LONGEST_GAME = 10_000


class Outcome(NamedTuple):
    won: bool
    home: int
    line: tuple[Move, ...]


class Dealer:
    """Plays games of one deal at a time, wholly in the core. Only one thread may use it.

    The engine has seen none of them. Replay a line before relying on it.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._dealer = native.Handle("dealer", encoding.rules(rules))

    def deal(self, seed: str, start: Position | None = None) -> "Dealer":
        position = encoding.position(start) if start else None
        if not native.core.dealer_set(self._dealer, encoding.seed(seed), position):
            raise ValueError("The solver was given an impossible seed or position.")
        return self

    def play(
        self,
        player: native.Style,
        most: int = LONGEST_GAME,
        moves: Array[native.Move] | None = None,
    ) -> native.Result:
        result = native.Result()
        if not native.core.dealer_play(self._dealer, player, moves, most, result):
            raise ValueError("No deal is set, or the player's weights are out of range.")
        return result

    def wins(self, kind: Kind, random_seed: int | str | None) -> bool:
        return bool(self.play(style(self.rules, kind, random_seed)).home == len(BOTH_DECKS))

    def outcome(self, kind: Kind, random_seed: int | str | None) -> Outcome:
        moves = (native.Move * LONGEST_GAME)()
        end = self.play(style(self.rules, kind, random_seed), len(moves), moves)
        return Outcome(end.home == len(BOTH_DECKS), end.home, encoding.line(moves, end.moves))


def play_out(
    rules: Rules,
    seed: str,
    strength: Strength = "strong",
    random_seed: int | str | None = None,
    *,
    start: Position | None = None,
) -> Outcome:
    """Let a fair player play a deal, without undo, until it wins or finds no progress left."""
    return checked_outcome(rules, seed, strength, random_seed, start)


def checked_outcome(
    rules: Rules, seed: str, kind: Kind, random_seed: int | str | None, start: Position | None
) -> Outcome:
    """A game of any kind of player, as the engine finds it when it replays the moves."""
    line = Dealer(rules).deal(seed, start).outcome(kind, random_seed).line
    game = Game(rules, seed, start or Position.deal(rules, seed)).play_all(line)
    return Outcome(game.status() == "won", game.position.home, line)


def hint(
    rules: Rules, seed: str, line: Sequence[Move], *, start: Position | None = None
) -> Move | None:
    """The strong fair player's move after `line`, or None if no progress is left.

    `line` holds the moves that were not undone. It begins at `start`, or else at the deal.
    """
    game, player = Game(rules, seed, start or Position.deal(rules, seed)), FairPlayer(rules)
    for move in line:
        player.see(game.view())
        game = game.play(move)
    if advice := player.choose(game.view()):
        game.play(advice)  # The engine raises if the core is wrong.
    return advice
