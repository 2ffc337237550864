"""Finding the last position of a game that could still be won."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from games.engine import Move, Position, Record, parse_move
from games.live import workers
from games.replays.models import Review
from games.solver import Solution, last_winnable
from games.solver.lines import shortened_win
from games.solver.search import search

NODES = 5_000_000
"""A review is stored, so its budget is in positions searched, which every machine counts alike."""


class Study:
    """One review's search. It stores its progress as it goes."""

    def __init__(self, review: Review, is_wanted: Callable[[], bool]) -> None:
        self._review, self._is_wanted = review, is_wanted
        self._record = Record.from_json(review.record)
        self._spent = 0
        self._winnable: int | None = None
        self._deal_is_lost = False

    def conclude(self) -> dict[str, Any]:
        record = self._record
        found = last_winnable(
            *(record.rules, record.seed, record.moves[record.opening :]),
            start=record.start().position,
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
        Review.objects.filter(pk=self._review.pk).update(
            progress={"share": round(share, 3), "winnable": self._winnable, "looking_at": depth},
        )
        if depth == 0 and self._review.known_win:
            found = Solution("winnable", tuple(map(parse_move, self._review.known_win.split())))
        else:
            rules, seed = self._record.rules, self._record.seed
            question = partial(search, rules, seed, position, ceil(nodes))
            found = workers.reviewing.ask(question, self._is_wanted)
            self._spent += max(1, found.nodes)
        if found.verdict == "winnable":
            self._winnable = depth
        self._deal_is_lost |= depth == 0 and found.verdict == "lost"
        return found

    def _shorten(self, position: Position, win: tuple[Move, ...]) -> tuple[Move, ...]:
        question = partial(shortened_win, self._record.rules, self._record.seed, position, win)
        return workers.reviewing.ask(question, self._is_wanted)
