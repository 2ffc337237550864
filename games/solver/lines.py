"""Take the detours out of a winning line, and prove on the engine that it wins."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games.engine import STOCK, Card, Game, IllegalMove, Move, Position, Rules, Transfer
from games.engine.moves import HOME, WASTE, Place


class NotAWin(AssertionError):
    """A line that was meant to win does not: a fault in the solver."""


class _Aim(NamedTuple):
    """A move as what it is for, which stays meaningful when the moves before it change."""

    card: Card
    onto: Card | Place
    """A card, an empty pile or the foundations."""


def shortened_win(
    rules: Rules,
    seed: str,
    position: Position,
    line: Sequence[Move],
    is_late: Callable[[], bool] = lambda: False,
) -> tuple[Move, ...]:
    """`line` with the detours that there is time to find cut out. Raises unless that wins."""
    start = Game(rules, seed, position)
    route = _Route(start, line)
    while route.cut_detours(is_late):
        pass
    if start.play_all(route.moves).status() != "won":
        raise NotAWin(f"A line of {len(route.moves)} moves does not win {rules.key}.")
    return tuple(route.moves)


class _Route:
    """A line, with the game before each move and after the last."""

    def __init__(self, start: Game, line: Sequence[Move]) -> None:
        self.moves = list(line)
        self._games = [start]
        for move in line:
            self._games.append(self._games[-1].play(move))
        self._aims = [
            _aim(game.position, move) for game, move in zip(self._games, line, strict=False)
        ]

    def cut_detours(self, is_late: Callable[[], bool]) -> bool:
        """Go once along the line, and say whether it got shorter."""
        length, first = len(self.moves), 0
        while first < len(self.moves) and not is_late():
            if not any(self._replace(first, *shortcut) for shortcut in self._shortcuts(first)):
                first += 1
        return len(self.moves) < length

    def _shortcuts(self, first: int) -> Iterator[tuple[int, list[_Aim | None]]]:
        """Ways to make one move of a card's move and its next: where they end, and their aims."""
        aims = self._aims
        if (aim := aims[first]) is None or aim.onto == HOME:
            return
        for second in range(first + 1, len(aims)):
            if (later := aims[second]) and later.card == aim.card:
                between = aims[first + 1 : second]
                yield second + 1, [*between, later]
                yield second + 1, [later, *between]
                return

    def _replace(self, first: int, end: int, aims: list[_Aim | None]) -> bool:
        """Put `aims` in place of a stretch of the line, if they are legal and end where it does."""
        games, moves = [self._games[first]], []
        for aim in aims:
            game = games[-1]
            try:
                if move := _move(game.position, aim):
                    games.append(game.play(move))
                    moves.append(move)
            except (IllegalMove, LookupError):
                return False
        if _layout(games[-1].position) != _layout(self._games[end].position):
            return False
        self.moves[first:end] = moves
        self._games[first:end] = games[:-1]
        self._aims[first:end] = [
            _aim(game.position, move) for game, move in zip(games, moves, strict=False)
        ]
        return True


def _aim(position: Position, move: Move) -> _Aim | None:
    """What `move` is for, or None if it uses the stock."""
    if not isinstance(move, Transfer):
        return None
    source, target, count = move
    cards = position.waste if source == WASTE else position.tableau[source.number - 1].up
    if target.zone == "foundation":
        return _Aim(cards[-1], HOME)
    pile = position.tableau[target.number - 1].up
    return _Aim(cards[-count], pile[-1] if pile else target)


def _move(position: Position, aim: _Aim | None) -> Move | None:
    """The move that serves `aim`, or None if it is met. Raises `LookupError` if none could."""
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
    """Where a card is in play, and how far from the top, counting from 1."""
    if card in position.waste[-1:]:
        return WASTE, 1
    for number, pile in enumerate(position.tableau, 1):
        if card in pile.up:
            return Place("pile", number), len(pile.up) - pile.up.index(card)
    raise LookupError(card)


def _layout(position: Position) -> Position:
    """The position but for the order of its foundations, on which no later move depends."""
    return position._replace(foundations=())
