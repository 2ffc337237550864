"""A review's proven verdict: the last position of a game that could still be won."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any

from games.engine import Game, Move, Position
from games.solver.lines import shortened_win
from games.solver.rewind import last_winnable
from games.solver.search import Solution, search

NODES = 5_000_000
"""A review is stored, so its budget is in positions searched, which every machine counts alike."""

Ask = Callable[[Callable[[], Any]], Any]
"""Calls a function, here or in another process."""


class VerdictSearch:
    def __init__(
        self,
        start: Game,
        line: Sequence[Move],
        known_win: Sequence[Move] = (),
        ask: Ask = lambda question: question(),
        on_progress: Callable[[dict[str, Any]], None] = lambda progress: None,
    ) -> None:
        self._start, self._line, self._known_win = start, line, tuple(known_win)
        self._ask, self._on_progress = ask, on_progress
        self._spent = 0
        self._winnable: int | None = None
        self._deal_is_lost = False

    def conclude(self) -> dict[str, Any]:
        found = last_winnable(
            *(self._start.rules, self._start.seed, self._line),
            start=self._start.position,
            seconds=NODES,
            clock=lambda: self._spent,
            probe=self._probe,
            shorten=self._shorten,
        )
        if found is None:
            verdict = "lost_deal" if self._deal_is_lost else "undecided_deal"
            return {"verdict": verdict, "depth": 0, "win": []}
        verdicts = {None: "winnable", "lost": "lost_by_move", "undecided": "undecided"}
        win = list(map(str, found.line))
        return {"verdict": verdicts[found.next_verdict], "depth": found.depth, "win": win}

    def _probe(self, depth: int, position: Position, nodes: float) -> Solution:
        share = min(1, self._spent / NODES)
        self._on_progress({"share": share, "winnable": self._winnable, "looking_at": depth})
        if depth == 0 and self._known_win:
            found = Solution("winnable", self._known_win)
        else:
            rules, seed = self._start.rules, self._start.seed
            found = self._ask(partial(search, rules, seed, position, ceil(nodes)))
            self._spent += max(1, found.nodes)
        if found.verdict == "winnable":
            self._winnable = depth
        self._deal_is_lost |= depth == 0 and found.verdict == "lost"
        return found

    def _shorten(self, position: Position, win: tuple[Move, ...]) -> tuple[Move, ...]:
        rules, seed = self._start.rules, self._start.seed
        return tuple(self._ask(partial(shortened_win, rules, seed, position, win)))
