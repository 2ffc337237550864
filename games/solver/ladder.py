"""The ladder of bots, from one that a first-timer beats to the expert."""

from collections.abc import Iterable
from math import exp
from random import Random
from typing import Literal, NamedTuple

from games.engine import Game, Rules
from games.solver.pace import SECONDS_A_CHOICE, paced, quirks_of
from games.solver.playing import checked_outcome
from games.solver.sprinting import Made, run_sprint
from games.solver.sprints import SprintGrade
from games.solver.styles import Kind, Strength

Level = Literal["sleepy", "novice", "learner", "patient", Strength]


class Rung(NamedTuple):
    kind: Kind
    seconds_a_choice: float
    grade: SprintGrade
    """Of the sprints on which the pages offer it."""


RUNGS: dict[Level, Rung] = {
    "sleepy": Rung("naive", 12.0, "gentle"),
    "novice": Rung("naive", 8.6, "gentle"),
    "learner": Rung("casual", 6.2, "gentle"),
    "patient": Rung("casual", 4.7, "medium"),
    "casual": Rung("casual", SECONDS_A_CHOICE["casual"], "medium"),
    "steady": Rung("steady", SECONDS_A_CHOICE["steady"], "medium"),
    "strong": Rung("strong", SECONDS_A_CHOICE["strong"], "hard"),
    "expert": Rung("expert", SECONDS_A_CHOICE["expert"], "hard"),
}
"""Lowest first."""

# A bot is quicker in some games than in others. Otherwise a player would beat it always or never.
_FORM_SPREAD = 0.34
_WIDEST_FORM = 0.6


def bot_game(rules: Rules, seed: str, level: Level, quirks: str) -> list[tuple[str, int]]:
    """Each move of a bot, and its time in milliseconds. `quirks` seeds its choices and its pace."""
    kind = RUNGS[level].kind
    line = checked_outcome(rules, seed, kind, quirks_of(kind, quirks), None).line
    return _at_its_pace(map(Made, line), level, quirks)


def bot_sprint(
    start: Game, level: Level, quirks: str, allowance: int | None, *, safe_undo: bool = True
) -> list[tuple[str, int]]:
    """The same for a sprint, on the terms that its rivals have."""
    kind = RUNGS[level].kind
    run = run_sprint(start, kind, quirks_of(kind, quirks), allowance, safe_undo=safe_undo)
    return _at_its_pace(run.line, level, quirks)


def _at_its_pace(line: Iterable[Made], level: Level, quirks: str) -> list[tuple[str, int]]:
    random = Random(quirks)
    form = max(-_WIDEST_FORM, min(_WIDEST_FORM, random.gauss(0, _FORM_SPREAD)))
    return paced(line, RUNGS[level].seconds_a_choice * exp(form), random)
