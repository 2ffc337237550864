"""Players that tap every pile in turn without looking, and let the board pick the move.

`tap` follows `tapMove` in `js/rules/choices.js`.
"""

from contextlib import suppress
from typing import NamedTuple

from games.engine import STOCK, Game, Move, Place, Position, Transfer
from games.engine.cards import run_length
from games.engine.moves import HOME, WASTE
from games.engine.verdicts import is_won, targets
from games.solver.autoplay import with_autoplay
from games.solver.sprinting import is_onto_a_pile

MOST_TAPS = 900
"""Three a second, for a sprint's five minutes."""


class Habit(NamedTuple):
    sweeps: int
    """It uses the stock after so many sweeps of the piles that gain nothing,"""
    on_a_beat: bool = False
    """or after so many sweeps of any kind."""
    undo: str = ""
    """When it holds Undo: before it uses the `stock`, or once its allowance is `spent`."""


HABITS = [Habit(1), Habit(2), Habit(1, on_a_beat=True), Habit(2, on_a_beat=True)]
UNDOING_HABITS = [Habit(sweeps, undo=when) for sweeps in (1, 2) for when in ("stock", "spent")]


class _Over(Exception):
    pass


class _Table:
    """A sprint's board under safe undo."""

    def __init__(self, game: Game, allowance: int, taps: int) -> None:
        self.game, self.left = self._floor = game, allowance
        self._start, self._taps = game.position.redeals, taps

    def press(self, move: Move | None) -> None:
        if move:
            is_final = self.game.reveals(move)
            *_, (_, self.game) = with_autoplay(self.game, move, self._start)
            self.left -= is_onto_a_pile(move)
            if is_final:
                self._floor = self.game, self.left
        self._taps -= 1
        if not self._taps or (move and is_won(self.game.position)):
            raise _Over

    def hold_undo(self) -> None:
        self.game, self.left = self._floor
        self.press(None)


def wins(game: Game, habit: Habit, allowance: int, taps: int = MOST_TAPS) -> bool:
    return is_won(mash(game, habit, allowance, taps))


def mash(game: Game, habit: Habit, allowance: int, taps: int) -> Position:
    """Where it stands when it has won, can do no more, or has used its taps."""
    table = _Table(game, allowance, taps)
    places = [Place("pile", number) for number in range(1, game.rules.piles + 1)]
    places += [WASTE] * (game.rules.stock == "draw")
    sweeps = 0
    with suppress(_Over):
        while True:
            before = _counts(table.game.position)
            for place in places:
                table.press(tap(table.game, place, may_build=table.left > 0))
            gained = _counts(table.game.position) != before
            sweeps = 0 if gained and not habit.on_a_beat else sweeps + 1
            if sweeps < habit.sweeps:
                continue
            if habit.undo == "stock" or (habit.undo and not table.left):
                table.hold_undo()
                # It starts from another pile, or it would only repeat itself.
                places.append(places.pop(0))
            position, sweeps = table.game.position, 0
            if position.stock or position.waste:
                table.press(STOCK)
            elif not (table.left or gained or habit.undo):
                break
    return table.game.position


def _counts(position: Position) -> tuple[int, int, int]:
    return position.home, position.down, len(position.stock) + len(position.waste)


def tap(game: Game, source: Place, *, may_build: bool = True) -> Transfer | None:
    position = game.position
    down, cards = (
        ((), position.waste[-1:]) if source == WASTE else position.tableau[source.number - 1]
    )
    run = run_length(cards)

    def worth(move: Transfer) -> int:
        if move.target == HOME:
            return 6
        is_to_empty = not position.tableau[move.target.number - 1].up
        if not may_build:
            return 0
        if source == WASTE or move.cards == run:
            is_whole_pile = source != WASTE and run == len(cards) and not down
            return 3 * (not is_whole_pile) if is_to_empty else 5
        if is_to_empty:
            return 1
        return 2 if position.foundation_for(cards[-move.cards - 1]) is None else 4

    moves = [
        Transfer(source, target, count)
        for count in range(run, 0, -1)
        for target in sorted(
            targets(game.rules, position, cards[-count], count),
            key=lambda target: (target.number - source.number - 1) % game.rules.piles,
        )
        if target != source
    ]
    return max(filter(worth, moves), key=worth, default=None)
