"""Find the latest point of a play from which it could still be won."""

import time
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from games.engine import Game, Move, Position, Rules
from games.solver.lines import shortened_win
from games.solver.search import SHARE_OF_TIME_SEARCHING, Solution, search

# In the first round each position gets this share of the time, which leaves enough for a whole
# bisection. Each later round gives three times as much to the positions that are still undecided.
_FIRST_SHARE = 1 / 24
_GROWTH = 3

Probe = Callable[[int, Position, float], Solution]
"""A function that solves a position. It takes the move count, the position and a time limit."""
Shorten = Callable[[Position, tuple[Move, ...]], tuple[Move, ...]]
"""A function that takes the detours out of a line that wins from a position."""


class Rewind(NamedTuple):
    depth: int
    """How many of the moves to keep."""
    line: tuple[Move, ...]
    """A winning line from the position after those moves."""
    next_verdict: Literal["lost", "undecided"] | None
    """What is known of the position one move later, or None if every move can be kept."""


def last_winnable(
    rules: Rules,
    seed: str,
    line: Sequence[Move],
    *,
    seconds: float,
    megabytes: float = 500,
    clock: Callable[[], float] = time.monotonic,
    probe: Probe | None = None,
    shorten: Shorten | None = None,
    start: Position | None = None,
) -> Rewind | None:
    """The latest position along `line` that can be proven winnable in the time, if any can.

    Every position before a winnable one is winnable, and every one after a lost one is lost, so
    the boundary is found by bisection. An undecided position counts as lost for one round only.
    A `probe` takes the place of the search, to run it elsewhere or to report on it. Its winning
    line is returned as it is, unless `shorten` is given too. `line` begins at `start`, or else at
    the deal.
    """
    started = clock()
    deadline = started + seconds * SHARE_OF_TIME_SEARCHING

    def search_here(depth: int, position: Position, allowance: float) -> Solution:
        until = clock() + allowance
        return search(rules, seed, position, None, megabytes, is_late=lambda: clock() >= until)

    def shorten_here(position: Position, win: tuple[Move, ...]) -> tuple[Move, ...]:
        return shortened_win(rules, seed, position, win, lambda: clock() >= started + seconds)

    if probe is None:
        probe, shorten = search_here, shorten or shorten_here
    positions = positions_along(Game(rules, seed, start or Position.deal(rules, seed)), line)
    best: Solution | None = None
    winnable, lost = -1, len(positions)
    allowance = seconds * _FIRST_SHARE
    while winnable + 1 < lost and clock() < deadline:
        doubted, depth = lost, lost - 1
        while winnable < depth and (left := deadline - clock()) > 0:
            # The deal is the last position to be tried, so it may use all the remaining time.
            solution = probe(depth, positions[depth], min(allowance, left) if depth else left)
            if solution.verdict == "winnable":
                winnable, best = depth, solution
            elif solution.verdict == "lost":
                doubted = lost = depth
            else:
                doubted = depth
            depth = (winnable + doubted) // 2
        allowance *= _GROWTH
    if best is None:
        return None
    # Shortening costs more than most searches, so only the line that is kept gets it.
    win = shorten(positions[winnable], best.line) if shorten else best.line
    # If the winning line starts with the player's own next moves, those can be kept too.
    while win and winnable < len(line) and win[0] == line[winnable]:
        winnable, win = winnable + 1, win[1:]
    if winnable == len(line):
        return Rewind(winnable, win, None)
    return Rewind(winnable, win, "lost" if lost == winnable + 1 else "undecided")


def positions_along(game: Game, line: Sequence[Move]) -> list[Position]:
    positions = [game.position]
    for move in line:
        game = game.play(move)
        positions.append(game.position)
    return positions
