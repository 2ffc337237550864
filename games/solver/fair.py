"""A computer player that is given only views, so it cannot use hidden cards."""

from collections.abc import Hashable
from itertools import islice
from random import Random
from typing import Literal

from games.engine import STOCK, Move, Rules, View
from games.solver.boards import TALON, Board, Step, Table, move_of
from games.solver.explore import explore
from games.solver.memory import Memory
from games.solver.steps import Breadth
from games.solver.weights import FAIR, Weights

Strength = Literal["casual", "steady", "strong"]

LOOK_AHEAD: dict[Strength, int] = {"casual": 4, "steady": 20, "strong": 150}
"""How many positions a player of each strength examines to make a plan."""

_JITTER = 0.4

_BY_DISTANCE = Weights(step=1000, draw=1)
_LOOK_FOR_ANY_PROGRESS = 1000

# After this many redeals without progress, a player takes the shortest way to any progress.
_PATIENCE = {"none": 1, "in-order": 2, "shuffle": 20}


class FairPlayer:
    """Plans moves to a better position, follows them until a card turns up, and plans again.

    It cannot loop forever, even if it forgets its plan after every move. A plan to improve never
    repeats an arrangement of the piles that was seen since the last progress, and those are finite.
    Any other plan is a shortest way to progress, so each of its moves gets closer.

    Players with the same `random_seed` make the same moves. Without a seed, a player uses the tuned
    weights unchanged, and plays best.
    """

    def __init__(
        self, rules: Rules, strength: Strength = "strong", random_seed: int | str | None = None
    ) -> None:
        weights, taste = FAIR[rules.key], 0
        if random_seed is not None:
            random = Random(random_seed)
            weights, taste = weights.jittered(random, _JITTER), random.randrange(1, 2**32)
        self._rules = rules
        self._look_ahead = LOOK_AHEAD[strength]
        self._table = Table(rules, weights, taste)
        self._memory = Memory(rules)
        self._plan: dict[Hashable, Step] = {}

    def see(self, view: View) -> None:
        """Remember a position in which someone else chooses the move."""
        self._memory.see(view)
        self._plan = {}

    def choose(self, view: View) -> Move | None:
        """The move to make, or None if no progress is left."""
        self._memory.see(view)
        board = self._board_on(self._table)
        step = self._plan.get(_situation(board))
        if step is None or self._is_tempted(board, step) or self._is_impatient():
            self._make_plan(board)
            step = self._plan.get(_situation(board))
        if step is None:
            return STOCK if self._memory.unseen() else None
        return move_of(step) if self._is_at_hand(step) else STOCK

    def _make_plan(self, board: Board) -> None:
        steps = [] if self._is_impatient() else self._way_to_improve(board)
        if not steps and not self._memory.unseen():
            steps = self._way_to_any_progress()
        self._plan = {}
        for step in steps:
            self._plan[_situation(board)] = step
            board = self._table.after(board, step)

    def _way_to_improve(self, start: Board) -> list[Step]:
        """The steps to the best board within the look-ahead, if that is better than `start`."""
        table, memory = self._table, self._memory
        if (settled := table.settled(start)) is not start:
            return settled.steps()
        been = [table.board(piles, b"", start.talon).key() for piles in memory.arrangements]
        in_sight = islice(explore(table, start, Breadth.PROMISING, barred=been), self._look_ahead)
        better = [board for board in in_sight if board.cost < start.cost]
        # Rearranging piles without progress is useful only while unseen cards are still to come.
        if not memory.unseen():
            work_left = start.work_left()
            better = [board for board in better if board.work_left() < work_left]
        return min(better, key=lambda board: board.cost + board.spent, default=start).steps()

    def _way_to_any_progress(self) -> list[Step]:
        """The fewest steps that end in an irreversible move, whether or not that move is good."""
        table = Table(self._rules, _BY_DISTANCE)
        start = self._board_on(table)
        work_left = start.work_left()
        for board in islice(explore(table, start, Breadth.EVERY), _LOOK_FOR_ANY_PROGRESS):
            if board.work_left() < work_left:
                return board.steps()
        return []

    def _board_on(self, table: Table) -> Board:
        return table.board(self._memory.piles, self._memory.foundations, self._memory.talon())

    def _is_at_hand(self, step: Step) -> bool:
        """Whether the step can be made without using the stock first."""
        source, _, cards, _, place = step
        waste = self._memory.waste
        if source != TALON:
            return True
        # If a redeal keeps the order, it matters which of two twins is taken.
        return waste[-1:] == [*cards] and (
            self._rules.redeal == "shuffle" or len(waste) == place + 1
        )

    def _is_tempted(self, board: Board, step: Step) -> bool:
        """Whether a playable card has turned up while the plan waits for another shuffled card."""
        if not (board.talon.any_order and self._memory.waste) or self._is_at_hand(step):
            return False
        card = self._memory.waste[-1]
        fits_a_pile = any(pile.takes == card >> 1 for pile in board.piles)
        return fits_a_pile or bool(board.home.takes >> card & 1)

    def _is_impatient(self) -> bool:
        return self._memory.idle_redeals >= _PATIENCE[self._rules.redeal]


def _situation(board: Board) -> Hashable:
    """The key of a step in a plan. A draw does not change it, but turning a card up does."""
    return board.home, *board.piles
