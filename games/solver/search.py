"""Searches for a winning line, with knowledge of every hidden card."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from random import Random
from typing import Literal, NamedTuple

from games.engine import Move, Position, Rules
from games.solver.boards import Table, line_to
from games.solver.codes import encode
from games.solver.explore import explore
from games.solver.lines import shortened_win
from games.solver.steps import Breadth
from games.solver.talons import talon_of
from games.solver.weights import ALL_SEEING, Weights

Verdict = Literal["winnable", "lost", "undecided"]

# An attempt that finds no early win has usually made one bad choice near the start. Restarting with
# other weights then works better than continuing. The shortest attempt visits this many nodes.
_SHORTEST_ATTEMPT = 2500
_JITTER = 0.9

# The memory for one board, including its share of the queues, piles and talons. Each figure is a
# third above the highest that was measured.
_BYTES_A_NODE = {"deal": 2000, "draw": 7000}
# The rest of the time limit is reserved for freeing the boards and shortening the winning line.
_SHARE_OF_TIME_SEARCHING = 0.93
_NODES_BETWEEN_CLOCK_READINGS = 64


class Solution(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...] = ()
    """The moves that win, if the verdict is `winnable`."""
    nodes: int = 0
    """How many positions were searched."""


def solve(
    rules: Rules,
    seed: str,
    position: Position | None = None,
    *,
    seconds: float,
    megabytes: float = 500,
    nodes: int | None = None,
    clock: Callable[[], float] = time.monotonic,
) -> Solution:
    """Find whether `position`, or else the deal, can be won. Stop after `seconds` by `clock`.

    If the limit on `nodes` is reached before the time limit, the answer is the same on every
    machine.
    """
    started = clock()
    position = position or Position.deal(rules, seed)
    with _without_cycle_collection():
        found = _search(
            rules,
            seed,
            position,
            most_nodes=nodes,
            most_at_once=max(1, int(megabytes * 1e6 / _BYTES_A_NODE[rules.stock])),
            is_late=lambda: clock() - started >= seconds * _SHARE_OF_TIME_SEARCHING,
        )
    if found.verdict != "winnable":
        return found
    line = shortened_win(rules, seed, position, found.line, lambda: clock() - started >= seconds)
    return found._replace(line=line)


def timed(rules: Rules, seed: str, position: Position, seconds: float) -> tuple[Solution, float]:
    """Run `solve` with a limit on CPU time. Return the solution and the CPU seconds used."""
    began = time.process_time()
    solution = solve(rules, seed, position, seconds=seconds, clock=time.process_time)
    return solution, time.process_time() - began


def _search(
    rules: Rules,
    seed: str,
    position: Position,
    most_nodes: int | None,
    most_at_once: int,
    is_late: Callable[[], bool],
) -> Solution:
    """Search the promising steps, with restarts. If they hold no win, search all that matter."""
    tuned = weights = ALL_SEEING[rules.key]
    random, breadth = Random(0), Breadth.PROMISING
    lengths, nodes = _restart_lengths(), 0
    while True:
        limit = most_at_once
        if breadth is Breadth.PROMISING:
            limit = min(limit, next(lengths) * _SHORTEST_ATTEMPT)
        if most_nodes is not None:
            limit = min(limit, most_nodes - nodes)
        attempt = _attempt(rules, seed, position, weights, breadth, limit, is_late)
        nodes += attempt.nodes
        if attempt.verdict == "winnable" or breadth is Breadth.SUFFICIENT:
            return attempt._replace(nodes=nodes)
        if attempt.verdict == "lost":
            breadth = Breadth.SUFFICIENT
        elif is_late() or (most_nodes is not None and nodes >= most_nodes):
            return Solution("undecided", nodes=nodes)
        else:
            weights = tuned.jittered(random, _JITTER)


def _restart_lengths() -> Iterator[int]:
    """The Luby sequence, 1 1 2 1 1 2 4...: short attempts find wins, and long ones prove losses."""
    for round_number in count(1):
        for doublings in range((round_number & -round_number).bit_length()):
            yield 1 << doublings


def _attempt(
    rules: Rules,
    seed: str,
    position: Position,
    weights: Weights,
    breadth: Breadth,
    limit: int,
    is_late: Callable[[], bool],
) -> Solution:
    """One best-first search. Its `lost` means only that the steps in `breadth` hold no win."""
    table = Table(rules, weights)
    start = table.board(
        [(encode(pile.down), encode(pile.up)) for pile in position.tableau],
        encode(top for top in position.foundations if top),
        talon_of(rules, seed, position),
    )
    nodes = 0
    for board in explore(table, start, breadth, in_stages=True):
        if board.home.is_full:
            return Solution("winnable", tuple(line_to(board)), nodes)
        if nodes >= limit or (nodes % _NODES_BETWEEN_CLOCK_READINGS == 0 and is_late()):
            return Solution("undecided", nodes=nodes)
        nodes += 1
    return Solution("lost", nodes=nodes)


@contextmanager
def _without_cycle_collection() -> Iterator[None]:
    """Turn off the cycle collector, which would slow a search that creates no reference cycles."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
