"""A player that is handed only views, and so cannot act on a hidden card."""

from collections.abc import Hashable, Sequence
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from games.engine import STOCK, Game, Move, Rules, View
from games.solver.boards import TALON, Board, Step, Table, move_of
from games.solver.explore import explore
from games.solver.memory import Memory
from games.solver.steps import Breadth
from games.solver.weights import FAIR, Weights

Strength = Literal["casual", "steady", "strong"]

LOOK_AHEAD: dict[Strength, int] = {"casual": 4, "steady": 20, "strong": 150}
"""How many positions a player weighs before it settles on a plan."""

_TASTE = 0.4
"""How far a player's weights may stray from the tuned ones."""

_BY_DISTANCE = Weights(step=1000, draw=1)
_LOOK_FOR_ANY_PROGRESS = 1000

_PATIENCE = {"none": 1, "in-order": 2, "shuffle": 20}
"""After this many redeals in vain, a player takes whatever progress is nearest."""


class FairPlayer:
    """Plans a way to a better position, follows it until a card turns up, and plans again.

    Players with the same `random_seed` play alike. Without one, the weights are the tuned ones.
    """

    def __init__(
        self, rules: Rules, strength: Strength = "strong", random_seed: int | str | None = None
    ) -> None:
        weights = FAIR[rules.key]
        if random_seed is not None:
            weights = weights.jittered(Random(random_seed), _TASTE)
        self._rules = rules
        self._look_ahead = LOOK_AHEAD[strength]
        self._table = Table(rules, weights)
        self._memory = Memory(rules)
        self._plan: dict[Hashable, Step] = {}

    def see(self, view: View) -> None:
        """Take note of a position without choosing a move in it."""
        self._memory.see(view)

    def choose(self, view: View) -> Move | None:
        """The move to make, or None if no progress is left."""
        memory = self._memory
        memory.see(view)
        board = self._table.board(memory.piles, memory.foundations, memory.talon())
        impatient = memory.idle_redeals >= _PATIENCE[self._rules.redeal]
        if impatient:
            self._plan = {}
        elif _situation(board) not in self._plan or self._tempted(board):
            self._plan = {_situation(at): step for at, step in self._improvement(board).path()}
        step = self._plan.get(_situation(board))
        if step is None and memory.unseen():
            return STOCK
        if step := step or self._towards_any_progress():
            return move_of(step) if self._is_at_hand(step) else STOCK
        return None

    def _improvement(self, start: Board) -> Board:
        """The best board within sight, or `start` if none is better."""
        table, memory = self._table, self._memory
        if (settled := table.settled(start)) is not start:
            return settled
        been = [table.board(piles, b"", start.talon).key() for piles in memory.arrangements]
        # Tidying is worth a move only while there are new cards to be ready for.
        must_beat = start.work_left() + bool(memory.unseen())
        best = start
        for board in islice(
            explore(table, start, Breadth.PROMISING, barred=been), self._look_ahead
        ):
            if (
                board.cost < start.cost
                and (best is start or board.cost + board.spent < best.cost + best.spent)
                and board.work_left() < must_beat
            ):
                best = board
        return best

    def _towards_any_progress(self) -> Step | None:
        """The first step of the shortest way to a move that cannot be reversed, good or not."""
        table, memory = Table(self._rules, _BY_DISTANCE), self._memory
        start = table.board(memory.piles, memory.foundations, memory.talon())
        work_left = start.work_left()
        for board in islice(explore(table, start, Breadth.EVERY), _LOOK_FOR_ANY_PROGRESS):
            if board.work_left() < work_left:
                _, step = board.path()[0]
                return step
        return None

    def _is_at_hand(self, step: Step) -> bool:
        """Whether the step can be made without using the stock first."""
        source, _, cards, _, place = step
        waste = self._memory.waste
        if source != TALON:
            return True
        if self._rules.redeal == "shuffle":
            return waste[-1:] == [*cards]
        return len(waste) == place + 1

    def _tempted(self, board: Board) -> bool:
        """Whether, in the wait for one card, another has come up that could be played."""
        waste = self._memory.waste
        if not (board.talon.any_order and waste) or self._is_at_hand(self._plan[_situation(board)]):
            return False
        card = waste[-1]
        return bool(board.home.takes >> card & 1) or any(
            pile.takes == card >> 1 for pile in board.piles
        )


def _situation(board: Board) -> Hashable:
    """What a plan's step depends on. Drawing leaves it alone, and turning a card up changes it."""
    return board.talon.size, *board.piles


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


def hint(rules: Rules, seed: str, line: Sequence[Move]) -> Move | None:
    """The strongest fair player's move after the standing moves, or None if no progress is left."""
    game, player = Game.deal(rules, seed), FairPlayer(rules)
    for move in line:
        player.see(game.view())
        game = game.play(move)
    return player.choose(game.view())
