"""Looks through seeds for a deal of one kind, and proves it winnable."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from games.engine import Rules, secret_seed
from games.solver.gentle import first_gentle
from games.solver.grading import PANEL_SIZE, Certificate, Grading, grade, prove
from games.solver.playing import Dealer
from games.solver.sprints import Sprint, SprintGrade, first_sprint

HARD_BUT_FAIR = "hard-fair"
"""A deal that is graded hard, and that some fair player has won all the same."""

_SEEDS_A_TRY, _SEEDS_A_SPRINT_TRY, _SEEDS_A_GENTLE_TRY = 20, 200, 2000
_NODES_A_SEED = 100_000
_EXTRA_PLAYERS = 12


class Find(NamedTuple):
    seed: str
    proof: Certificate
    is_gentle: bool = False


def find(rules: Rules, kind: str, seeds: Iterator[str]) -> Find | None:
    """The first of `seeds` that is `gentle`, `fair`, of a grade, or `HARD_BUT_FAIR`."""
    if kind == "gentle":
        while seed := first_gentle(rules, seeds):
            if (grading := grade(rules, seed)).wins and (proof := _prove(rules, seed, grading)):
                return Find(seed, proof, is_gentle=True)
        return None
    for seed in seeds:
        grading = grade(rules, seed)
        if kind == HARD_BUT_FAIR and grading.grade == "hard" and not grading.wins:
            grading = _with_more_players(rules, seed, grading)
        if _is_of_kind(grading, kind) and (proof := _prove(rules, seed, grading)):
            return Find(seed, proof)
    return None


def try_secret_seeds(rules: Rules, kind: str) -> Find | None:
    """Look through few enough new seeds that other work does not wait long for its turn."""
    seeds = range(_SEEDS_A_GENTLE_TRY if kind == "gentle" else _SEEDS_A_TRY)
    return find(rules, kind, (secret_seed() for _ in seeds))


def try_secret_sprints(rules: Rules, grade: SprintGrade) -> Sprint | None:
    return first_sprint(rules, grade, (secret_seed() for _ in range(_SEEDS_A_SPRINT_TRY)))


def _is_of_kind(grading: Grading, kind: str) -> bool:
    if kind == HARD_BUT_FAIR:
        return grading.grade == "hard" and grading.wins > 0
    return grading.wins > 0 if kind == "fair" else grading.grade == kind


def _with_more_players(rules: Rules, seed: str, lost: Grading) -> Grading:
    """If one win of the panel makes a deal medium, only others can show that a hard one is fair."""
    dealer = Dealer(rules).deal(seed)
    for played in range(PANEL_SIZE + 1, PANEL_SIZE + _EXTRA_PLAYERS + 1):
        if (outcome := dealer.outcome("strong", played)).won:
            return lost._replace(wins=1, panel=played, line=outcome.line)
    return lost


def _prove(rules: Rules, seed: str, grading: Grading) -> Certificate | None:
    return prove(rules, seed, grading, seconds=inf, nodes=_NODES_A_SEED)
