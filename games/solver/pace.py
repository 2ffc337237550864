"""Gives a fair player's moves human-like times, for bots to play."""

from collections.abc import Iterable
from math import exp
from random import Random

from games.engine import Move, Position, Rules, Transfer
from games.solver.playing import checked_outcome
from games.solver.styles import Kind, Strength

SECONDS_A_CHOICE: dict[Strength, float] = {
    "casual": 3.6,
    "steady": 2.7,
    "strong": 2.0,
    "expert": 1.5,
}
_FIRST_LOOK = 2
_SPREAD = 0.4
_SHARE_HOME, _SHARE_STOCK = 0.4, 0.45


def timed_game(
    rules: Rules, seed: str, strength: Strength, quirks: str, start: Position | None = None
) -> list[tuple[str, int]]:
    """Each move's text, and its time in milliseconds from the start.

    `quirks` seeds both the player's choices and the timing. The player sees no hidden card.
    """
    line = quirky_line(rules, seed, strength, quirks, start)
    return paced(line, SECONDS_A_CHOICE[strength], Random(quirks))


def quirky_line(
    rules: Rules, seed: str, kind: Kind, quirks: str, start: Position | None
) -> tuple[Move, ...]:
    """Quirks make a player a little weaker, so the expert has none."""
    return checked_outcome(rules, seed, kind, None if kind == "expert" else quirks, start).line


def paced(line: Iterable[Move], usual: float, random: Random) -> list[tuple[str, int]]:
    """Times for the moves of a player who usually takes `usual` seconds over a choice."""
    seconds, timed = _FIRST_LOOK * usual * random.random(), []
    for move in line:
        seconds += usual * _effort(move) * random.lognormvariate(0, _SPREAD)
        timed.append((str(move), round(seconds * 1000)))
    return timed


def usual_seconds(line: Iterable[Move], strength: Strength) -> float:
    """How long `timed_game` gives these moves on average."""
    return SECONDS_A_CHOICE[strength] * exp(_SPREAD**2 / 2) * sum(map(_effort, line))


def _effort(move: Move) -> float:
    if not isinstance(move, Transfer):
        return _SHARE_STOCK
    return _SHARE_HOME if move.target.zone == "foundation" else 1
