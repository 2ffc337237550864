"""How often each bot of the ladder beats the one below it, on sprints of its own grade."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from bench.solver.races import Racer
from bench.solver.sprints import fresh_sprints
from games.engine import Rules
from games.solver.ladder import RUNGS, Level, bot_sprint
from games.solver.sprints import SPRINT_GRADES, Sprint

RACES_A_SPRINT = 4


def ladder(rules: Rules, seeds: list[str]) -> Iterator[str]:
    found = {grade: fresh_sprints(rules, grade, len(seeds), "ladder") for grade in SPRINT_GRADES}
    for lower, higher in pairwise(RUNGS):
        races = [
            _race(sprint, higher, number).score() < _race(sprint, lower, number).score()
            for sprint in found[RUNGS[higher].grade]
            for number in range(RACES_A_SPRINT)
        ]
        yield f"{higher} beats {lower} in {fmean(races):.0%} of {len(races)} races"


def _race(sprint: Sprint, level: Level, number: int) -> Racer:
    start = sprint.record.start()
    quirks = f"{level}-{start.seed}-{number}"
    return Racer.of(start, bot_sprint(start, level, quirks, sprint.allowance))
