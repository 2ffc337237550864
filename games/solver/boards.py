"""The search's own forms of a position (`Board`) and of a move (`Step`), made for speed."""

from collections.abc import Hashable, Iterable
from operator import attrgetter

from games.engine.moves import HOME, STOCK, WASTE, Move, Place, Transfer
from games.engine.rules import Rules
from games.solver.codes import ALONE
from games.solver.homes import Home, Homes
from games.solver.stacks import Stack, Stacks
from games.solver.talons import Talon
from games.solver.weights import Weights

Step = tuple[int, int, bytes, int, int]
"""A move as (source, target, cards, draws, place).

`draws` and `place` come from the `Offer` of a card in the talon, and are otherwise 0. Piles count
from 0. It is a plain tuple because a search makes millions.
"""

TALON = -1
FOUNDATION = -2
EVERY_PILE = -3
DEAL: Step = (TALON, EVERY_PILE, b"", 0, 0)

_NUMBER = attrgetter("number")


class Board:
    __slots__ = ("before", "cost", "home", "piles", "spent", "step", "talon")

    def __init__(
        self,
        piles: list[Stack],
        home: Home,
        talon: Talon,
        cost: int,
        spent: int = 0,
        before: "Board | None" = None,
        step: Step = DEAL,
    ) -> None:
        self.piles, self.home, self.talon = piles, home, talon
        self.cost = cost
        """The heuristic cost of the position. Lower is better."""
        self.spent = spent
        """The total cost of the steps that led here."""
        self.before, self.step = before, step

    def key(self) -> Hashable:
        """A key for finding duplicate boards. Pile order counts only while the stock can deal."""
        numbers = map(_NUMBER, self.piles)
        return self.talon.key, *(numbers if self.talon.next_deal else sorted(numbers))

    def work_left(self) -> int:
        """A count that each irreversible move lowers. It is 0 when the game is won."""
        return 2 * self.talon.size + sum([pile.size + pile.hidden for pile in self.piles])

    def steps(self) -> list[Step]:
        """The steps that led here."""
        steps, board = [], self
        while board.before:
            steps.append(board.step)
            board = board.before
        return steps[::-1]


class Table:
    """Makes the boards of one game, and computes their costs with one set of weights.

    `taste` seeds the random costs of `Weights.whim`. With 0, there are none.
    """

    def __init__(self, rules: Rules, weights: Weights, taste: int = 0) -> None:
        self.rules, self.weights = rules, weights
        self.stacks, self.homes = Stacks(weights, taste), Homes(weights)

    def board(
        self, piles: Iterable[tuple[bytes, bytes]], foundations: bytes, talon: Talon
    ) -> Board:
        """A board from each pile's face-down and face-up cards, and each foundation's top."""
        stacks = [self.stacks.pile(down, up) for down, up in piles]
        home = self.homes.showing(foundations)
        return Board(stacks, home, talon, self._cost(stacks, home, talon))

    def after(self, board: Board, step: Step) -> Board:
        source, target, cards, draws, place = step
        piles, home, talon, cost = board.piles.copy(), board.home, board.talon, board.cost
        spent = board.spent + self.weights.step + self.weights.draw * draws
        if step is DEAL:
            for index, card in enumerate(talon.next_deal):
                piles[index] = self.stacks[piles[index], ALONE[card]]
            talon = talon.without(place)
            return Board(piles, home, talon, self._cost(piles, home, talon), spent, board, step)
        if source == TALON:
            talon = talon.without(place)
            cost -= self.weights.talon
        else:
            pile = piles[source]
            piles[source] = rest = pile.without(len(cards))
            cost += rest.cost - pile.cost
        if target == FOUNDATION:
            home = self.homes[home, cards[0]]
            cost += home.cost - board.home.cost
        else:
            pile = piles[target]
            piles[target] = grown = self.stacks[pile, cards]
            cost += grown.cost - pile.cost
        return Board(piles, home, talon, cost, spent, board, step)

    def settled(self, board: Board) -> Board:
        """The board after every safe card (see `Home.safe`) has moved from the piles to home."""
        while True:
            safe = board.home.safe
            for pile in board.piles:
                if safe >> pile.card & 1:
                    step = (board.piles.index(pile), FOUNDATION, ALONE[pile.card], 0, 0)
                    board = self.after(board, step)
                    break
            else:
                return board

    def _cost(self, piles: list[Stack], home: Home, talon: Talon) -> int:
        return sum([pile.cost for pile in piles]) + home.cost + self.weights.talon * talon.size


def move_of(step: Step) -> Move:
    """The engine's move for a step, without the stock moves that must come before it."""
    if step is DEAL:
        return STOCK
    source, target, cards, _, _ = step
    return Transfer(
        WASTE if source == TALON else Place("pile", source + 1),
        HOME if target == FOUNDATION else Place("pile", target + 1),
        len(cards),
    )


def line_to(board: Board) -> list[Move]:
    """The engine's moves from the start of a search to `board`."""
    line: list[Move] = []
    for step in board.steps():
        _, _, _, draws, _ = step
        line += [STOCK] * draws + [move_of(step)]
    return line
