"""A game in progress: its position, and the history of moves that undo needs."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine import judge, verdicts
from games.engine.errors import IllegalMove, Rule
from games.engine.moves import STOCK, UNDO, Move, Transfer
from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.views import View

# Storing every earlier position would take most of the memory used for a connected player. So only
# one position in this many is stored, as a checkpoint, and undo replays the moves since then.
_CHECKPOINT_EVERY = 12


class _Step:
    """A node in the linked list of moves not undone. `before` is set only at a checkpoint."""

    __slots__ = ("before", "earlier", "move")

    def __init__(self, move: Move, before: Position | None, earlier: "_Step | None") -> None:
        self.move = move
        self.before = before
        self.earlier = earlier

    def links(self) -> list[tuple[Move, Position | None]]:
        """The entries, oldest first. Comparing or pickling the nodes would recurse too deeply."""
        links = []
        step: _Step | None = self
        while step:
            links.append((step.move, step.before))
            step = step.earlier
        return links[::-1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Step) and self.links() == other.links()

    def __hash__(self) -> int:
        return hash(self.move)

    def __reduce__(self) -> tuple[object, ...]:
        return _chain, (self.links(),)


def _chain(links: list[tuple[Move, Position | None]]) -> _Step | None:
    step = None
    for move, before in links:
        step = _Step(move, before, step)
    return step


class Game(NamedTuple):
    rules: Rules
    seed: str
    position: Position
    undo_allowed: bool = True
    depth: int = 0
    """The number of moves that have been made and not undone."""
    latest: _Step | None = None

    @classmethod
    def deal(cls, rules: Rules, seed: str, *, undo_allowed: bool = True) -> "Game":
        return cls(rules, seed, Position.deal(rules, seed), undo_allowed)

    def play(self, move: Move) -> "Game":
        """The game after `move`. Raises `IllegalMove`."""
        if verdicts.is_won(self.position):
            raise IllegalMove(Rule.ALREADY_WON)
        if move is UNDO:
            return self._undo()
        position = self._after(self.position, move)
        # A shuffle is slow to replay, so the position after a redeal is always a checkpoint.
        is_first = self.latest is None
        is_kept = is_first or not self.depth % _CHECKPOINT_EVERY or self._has_just_redealt()
        step = _Step(move, self.position if is_kept else None, self.latest)
        return Game(self.rules, self.seed, position, self.undo_allowed, self.depth + 1, step)

    def play_all(self, moves: Iterable[Move]) -> "Game":
        game = self
        for move in moves:
            game = game.play(move)
        return game

    def line(self) -> list[Move]:
        """The moves that have been made and not undone, oldest first."""
        return [move for move, _ in self.latest.links()] if self.latest else []

    def sealed(self) -> "Game":
        """The same position as the start of a game, so that no earlier move can be undone."""
        return Game(self.rules, self.seed, self.position, self.undo_allowed)

    def reveals(self, move: Move) -> bool:
        """Whether a legal `move` would turn up a face-down card, or use the stock."""
        if not isinstance(move, Transfer) or move.source.zone != "pile":
            return move is STOCK
        pile = self.position.tableau[move.source.number - 1]
        return bool(pile.down) and move.cards == len(pile.up)

    def status(self) -> verdicts.Status:
        return verdicts.status(self.rules, self.position)

    def legal_moves(self) -> list[Move]:
        return verdicts.legal_moves(self.rules, self.position)

    def view(self) -> View:
        return View.of(self.position)

    def _has_just_redealt(self) -> bool:
        position = self.position
        is_fresh = position.redeals > 0 and not position.waste
        return is_fresh and self.latest is not None and self.latest.move is STOCK

    def _after(self, position: Position, move: Move) -> Position:
        if isinstance(move, Transfer):
            return judge.transfer(self.rules, position, move)
        if move is not STOCK:
            raise TypeError(f"{move!r} is not a Move. `parse_move` makes one from text.")
        return judge.use_stock(self.rules, position, self.seed)

    def _undo(self) -> "Game":
        if not self.undo_allowed:
            raise IllegalMove(Rule.UNDO_OFF)
        if self.latest is None:
            raise IllegalMove(Rule.NOTHING_TO_UNDO)
        step, since_checkpoint = self.latest, []
        while step.before is None:
            assert step.earlier  # The first step is always a checkpoint.
            step = step.earlier
            since_checkpoint.append(step.move)
        position = step.before
        for move in reversed(since_checkpoint):
            position = self._after(position, move)
        return self._replace(position=position, depth=self.depth - 1, latest=self.latest.earlier)
