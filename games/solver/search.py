"""Searches for a winning line, with knowledge of every hidden card."""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import Literal, NamedTuple

from games.engine import Move, Position, Rules
from games.solver import encoding, native
from games.solver.lines import checked_win, shortened_win
from games.solver.native import core
from games.solver.weights import ALL_SEEING, Weights

Verdict = Literal["winnable", "lost", "undecided"]

# An attempt that finds no early win has usually made one bad choice near the start. Restarting with
# other weights then works better than continuing. The shortest attempt visits this many nodes.
_SHORTEST_ATTEMPT = 2500
_JITTER_PERCENT = 90

SHARE_OF_TIME_SEARCHING = 0.93
"""The rest of a time limit is reserved for shortening the winning line."""
_MOST_MEGABYTES = 4000
_NODES_BETWEEN_CLOCK_READINGS = 2500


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
    found = search(
        *(rules, seed, position, nodes, megabytes),
        is_late=lambda: clock() - started >= seconds * SHARE_OF_TIME_SEARCHING,
    )
    if found.verdict != "winnable":
        return found
    line = shortened_win(rules, seed, position, found.line, lambda: clock() - started >= seconds)
    return found._replace(line=line)


def search(
    rules: Rules,
    seed: str,
    position: Position,
    most_nodes: int | None,
    megabytes: float = 500,
    *,
    is_late: Callable[[], bool] = lambda: False,
) -> Solution:
    """Search the promising steps, with restarts. If they hold no win, search all that matter.

    A winning line has been replayed by the engine, but still has its detours.
    """
    room = int(max(0, min(megabytes, _MOST_MEGABYTES)) * 1e6)
    start = encoding.rules(rules), encoding.seed(seed), encoding.position(position)
    handle = native.Handle("search", *start, room)
    tuned = weights = ALL_SEEING[rules.key]
    random, breadth = Random(0), native.PROMISING
    lengths, nodes = _restart_lengths(), 0
    most_nodes = sys.maxsize if most_nodes is None else most_nodes
    while True:
        limit = most_nodes - nodes
        if breadth == native.PROMISING:
            limit = min(limit, next(lengths) * _SHORTEST_ATTEMPT)
        progress = _attempt(handle, weights, breadth, limit, is_late)
        nodes += core.search_nodes(handle)
        if progress == native.FOUND_A_WIN:
            return Solution("winnable", checked_win(rules, seed, position, _line_of(handle)), nodes)
        if breadth == native.SUFFICIENT:
            return Solution("lost" if progress == native.NO_STEPS_LEFT else "undecided", (), nodes)
        if progress == native.NO_STEPS_LEFT:
            breadth = native.SUFFICIENT
        elif nodes >= most_nodes or is_late():
            return Solution("undecided", (), nodes)
        else:
            weights = tuned.jittered(random, _JITTER_PERCENT)


def _restart_lengths() -> Iterator[int]:
    """The Luby sequence, 1 1 2 1 1 2 4...: short attempts find wins, and long ones prove losses."""
    for round_number in count(1):
        for doublings in range((round_number & -round_number).bit_length()):
            yield 1 << doublings


def _attempt(
    handle: native.Handle, weights: Weights, breadth: int, limit: int, is_late: Callable[[], bool]
) -> int:
    """One best-first search. It runs in slices, so that it can be timed out or interrupted."""
    if not core.search_restart(handle, native.Weights(*weights), breadth):
        raise ValueError("The weights of this game's search are out of range.")
    nodes, progress = 0, int(core.search_until(handle, 0))
    while progress == native.SEARCHING and nodes < limit and not is_late():
        nodes = min(limit, nodes + _NODES_BETWEEN_CLOCK_READINGS)
        progress = core.search_until(handle, nodes)
    return progress


def _line_of(handle: native.Handle) -> tuple[Move, ...]:
    moves = (native.Move * core.search_line(handle, None, 0))()
    return encoding.line(moves, core.search_line(handle, moves, len(moves)))
