"""The ladder of bots, from one that a first-timer beats to the expert."""

from math import exp
from random import Random
from typing import Literal, NamedTuple

from games.engine import Position, Rules
from games.solver.pace import SECONDS_A_CHOICE, paced, quirky_line
from games.solver.styles import Kind, Strength

Level = Literal["sleepy", "novice", "learner", "patient", Strength]


class Rung(NamedTuple):
    kind: Kind
    seconds_a_choice: float


RUNGS: dict[Level, Rung] = {
    "sleepy": Rung("naive", 12.0),
    "novice": Rung("naive", 8.6),
    "learner": Rung("casual", 6.2),
    "patient": Rung("casual", 4.7),
    **{strength: Rung(strength, seconds) for strength, seconds in SECONDS_A_CHOICE.items()},
}
"""Lowest first."""

# A bot is quicker in some games than in others. Otherwise a player would beat it always or never.
_FORM_SPREAD = 0.34
_WIDEST_FORM = 0.6


def bot_game(
    rules: Rules, seed: str, level: Level, quirks: str, start: Position | None = None
) -> list[tuple[str, int]]:
    """Each move of a bot, and its time in milliseconds. `quirks` seeds its choices and its pace."""
    kind, seconds = RUNGS[level]
    random = Random(quirks)
    form = max(-_WIDEST_FORM, min(_WIDEST_FORM, random.gauss(0, _FORM_SPREAD)))
    return paced(quirky_line(rules, seed, kind, quirks, start), seconds * exp(form), random)
