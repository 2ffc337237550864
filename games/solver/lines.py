"""Removes needless moves from a winning line, and checks with the engine that it still wins."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games.engine import STOCK, Card, Game, IllegalMove, Move, Position, Rules, Transfer
from games.engine.moves import HOME, WASTE, Place


class NotAWin(AssertionError):
    """The solver produced a line that does not win, which is a bug in the solver."""


class Aim(NamedTuple):
    """A move given by its card and destination, so that it stays valid if earlier moves change."""

    card: Card
    onto: Card | Place
    """The destination: a card, an empty pile or the foundations."""


def shortened_win(
    rules: Rules,
    seed: str,
    position: Position,
    line: Sequence[Move],
    is_late: Callable[[], bool] = lambda: False,
) -> tuple[Move, ...]:
    """`line`, shortened until `is_late()` or no shortcut is left. Raises unless the result wins."""
    route = _Route(Game(rules, seed, position), line)
    while route.cut_detours(is_late):
        pass
    return checked_win(rules, seed, position, route.moves)


def checked_win(
    rules: Rules, seed: str, position: Position, line: Sequence[Move]
) -> tuple[Move, ...]:
    """`line` itself. Raises unless the engine accepts every move, and finds the game won."""
    if Game(rules, seed, position).play_all(line).status() != "won":
        raise NotAWin(f"A line of {len(line)} moves does not win {rules.key}.")
    return tuple(line)


class _Route:
    """A line, with the game before each move and after the last."""

    def __init__(self, start: Game, line: Sequence[Move]) -> None:
        self.moves = list(line)
        self._games = [start]
        for move in line:
            self._games.append(self._games[-1].play(move))
        self._aims = [
            aim_of(game.position, move) for game, move in zip(self._games, line, strict=False)
        ]

    def cut_detours(self, is_late: Callable[[], bool]) -> bool:
        """Apply the shortcuts found in one pass over the line. Return whether it got shorter."""
        length, first = len(self.moves), 0
        while first < len(self.moves) and not is_late():
            if not any(self._replace(first, *shortcut) for shortcut in self._shortcuts(first)):
                first += 1
        return len(self.moves) < length

    def _shortcuts(self, first: int) -> Iterator[tuple[int, list[Aim | None]]]:
        """Ways to merge move `first` with the next move of the same card.

        Each is the index at which the replaced moves end, and the aims that replace them.
        """
        aims = self._aims
        if (aim := aims[first]) is None or aim.onto == HOME:
            return
        for second in range(first + 1, len(aims)):
            if (later := aims[second]) and later.card == aim.card:
                between = aims[first + 1 : second]
                yield second + 1, [*between, later]
                yield second + 1, [later, *between]
                return

    def _replace(self, first: int, end: int, aims: list[Aim | None]) -> bool:
        """Replace moves `first:end` with `aims`, if those are legal and reach the same position."""
        games, moves = [self._games[first]], []
        for aim in aims:
            game = games[-1]
            try:
                if move := move_for(game.position, aim):
                    games.append(game.play(move))
                    moves.append(move)
            except (IllegalMove, LookupError):
                return False
        if _layout(games[-1].position) != _layout(self._games[end].position):
            return False
        self.moves[first:end] = moves
        self._games[first:end] = games[:-1]
        self._aims[first:end] = [
            aim_of(game.position, move) for game, move in zip(games, moves, strict=False)
        ]
        return True


def aim_of(position: Position, move: Move) -> Aim | None:
    """The card and destination of `move`, or None if it uses the stock."""
    if not isinstance(move, Transfer):
        return None
    source, target, count = move
    cards = position.waste if source == WASTE else position.tableau[source.number - 1].up
    if target.zone == "foundation":
        return Aim(cards[-1], HOME)
    pile = position.tableau[target.number - 1].up
    return Aim(cards[-count], pile[-1] if pile else target)


def move_for(position: Position, aim: Aim | None) -> Move | None:
    """The move for `aim`, or None if the card is already there.

    Raises `LookupError` if either card is not face up in a pile or on top of the waste.
    """
    if aim is None:
        return STOCK
    source, count = _find(position, aim.card)
    if isinstance(aim.onto, Place):
        target, depth = aim.onto, 0
    else:
        target, depth = _find(position, aim.onto)
    if source == target and (depth == count + 1 or not depth):
        return None
    return Transfer(source, target, count)


def _find(position: Position, card: Card) -> tuple[Place, int]:
    """The place of a face-up card, and its depth there. The top card has depth 1."""
    if card in position.waste[-1:]:
        return WASTE, 1
    for number, pile in enumerate(position.tableau, 1):
        if card in pile.up:
            return Place("pile", number), len(pile.up) - pile.up.index(card)
    raise LookupError(card)


def _layout(position: Position) -> Position:
    """The position without its foundations, so that their order does not affect a comparison."""
    return position._replace(foundations=())
