"""Gives a fair player's moves human-like times, for bots to play."""

from collections.abc import Iterable
from math import exp
from random import Random

from games.engine import STOCK, Rules
from games.solver.playing import checked_outcome
from games.solver.sprinting import Made, is_onto_a_pile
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
_SECONDS_A_TURN = 0.16
"""When the stock turns by itself. It is the page's pace too."""


def timed_game(rules: Rules, seed: str, strength: Strength, quirks: str) -> list[tuple[str, int]]:
    """Each move's text, and its time in milliseconds from the start.

    `quirks` seeds both the player's choices and the timing. The player sees no hidden card.
    """
    line = checked_outcome(rules, seed, strength, quirks_of(strength, quirks), None).line
    return paced(map(Made, line), SECONDS_A_CHOICE[strength], Random(quirks))


def quirks_of(kind: Kind, quirks: str) -> str | None:
    """Quirks make a player a little weaker, so the expert has none."""
    return None if kind == "expert" else quirks


def paced(line: Iterable[Made], usual: float, random: Random) -> list[tuple[str, int]]:
    """Times for the moves of a player who usually takes `usual` seconds over a choice."""
    seconds, timed = _FIRST_LOOK * usual * random.random(), []
    for made in line:
        seconds += _seconds(made, usual * random.lognormvariate(0, _SPREAD))
        timed.append((str(made.move), round(seconds * 1000)))
    return timed


def usual_ms(made: Made) -> int:
    """How long the Casual bot takes over a move, on average."""
    return round(1000 * _seconds(made, SECONDS_A_CHOICE["casual"] * exp(_SPREAD**2 / 2)))


def _seconds(made: Made, a_choice: float) -> float:
    if made.move is STOCK:
        return a_choice * _SHARE_STOCK if made.by_hand else _SECONDS_A_TURN
    return a_choice * made.by_hand * (1 if is_onto_a_pile(made.move) else _SHARE_HOME)
