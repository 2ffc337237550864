"""A computer player that is given only views, so it cannot use hidden cards."""

import threading
from typing import Any

from games.engine import Move, Rules, View
from games.solver import encoding, native
from games.solver.styles import Kind, style


class FairPlayer:
    """Plans moves to a better position, follows them until a card turns up, and plans again.

    It cannot loop for ever. Players with the same `random_seed` make the same moves. Without a
    seed, a player uses the tuned weights unchanged, and plays best.
    """

    def __init__(
        self, rules: Rules, strength: Kind = "strong", random_seed: int | str | None = None
    ) -> None:
        self._arguments = rules, strength, random_seed
        self._player = native.Handle("player", encoding.rules(rules), style(*self._arguments))
        self._shown: list[tuple[View, bool]] = []
        self._lock = threading.Lock()  # The core runs without the interpreter's lock.

    def see(self, view: View) -> None:
        """Remember a position in which someone else chooses the move."""
        self._look(view, None)

    def choose(self, view: View) -> Move | None:
        """The move to make, or None if no progress is left."""
        self._look(view, move := native.Move())
        if move.source == native.NOWHERE:
            return None
        return encoding.move(move.source, move.target, move.count)

    def _look(self, view: View, move: native.Move | None) -> None:
        with self._lock:
            if not native.core.player_look(self._player, encoding.view(view), move):
                raise ValueError("No game of these rules can give that view.")
            self._shown.append((view, move is not None))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is made by showing a new player all that this one has seen."""
        return type(self), self._arguments, self._shown

    def __setstate__(self, shown: list[tuple[View, bool]]) -> None:
        for view, has_chosen in shown:
            self._look(view, native.Move() if has_chosen else None)
