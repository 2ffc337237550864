"""What sprints cost to find, and who wins them. No player here took part in the choosing."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import mean, median
from typing import NamedTuple

from bench.solver import judges, mashers
from bench.solver.races import Racer
from games.engine import STOCK, Game, Rules
from games.solver.pace import SECONDS_A_CHOICE, paced
from games.solver.sprinting import Run, is_onto_a_pile, run_sprint
from games.solver.sprints import SPRINT_GRADES, Sprint, SprintGrade, first_sprint
from games.solver.styles import Kind

PLAYERS = 2
CASUAL_PACE = SECONDS_A_CHOICE["casual"]


def sprints(rules: Rules, seeds: list[str]) -> Iterator[str]:
    """As many sprints of each grade as there are `seeds`."""
    for grade in SPRINT_GRADES:
        began = time.process_time()
        found = fresh_sprints(rules, grade, len(seeds), "fresh")
        yield f"{grade}: {(time.process_time() - began) / len(found):.2f} s of CPU to find one"
        for part in (_looks, _mashers, _players):
            yield from (f"  {finding}" for finding in part(found))


def fresh_sprints(rules: Rules, grade: SprintGrade, number: int, prefix: str) -> list[Sprint]:
    seeds = (f"{prefix}-{grade}-{n}" for n in count(1))
    return [sprint for _ in range(number) if (sprint := first_sprint(rules, grade, seeds))]


def _looks(found: list[Sprint]) -> Iterator[str]:
    starts = [sprint.record.start().position for sprint in found]
    longest = [max(len(down + up) for down, up in start.tableau) for start in starts]
    yield (
        f"medians: {median(start.down + len(start.stock) for start in starts):g} cards hidden, "
        f"longest pile {median(longest):g}, par {median(s.par_moves for s in found):g} moves, "
        f"allowance {median(sprint.allowance for sprint in found):g}"
    )


def _mashers(found: list[Sprint]) -> Iterator[str]:
    for name, habits in ("masher", mashers.HABITS), ("one that undoes", mashers.UNDOING_HABITS):
        shares = [
            mean(mashers.wins(sprint.record.start(), habit, sprint.allowance) for sprint in found)
            for habit in habits
        ]
        yield f"{name} wins {max(shares):.1%}; by habit: {', '.join(f'{s:.1%}' for s in shares)}"


def _runs(found: list[Sprint], kind: Kind, *, limited: bool = True) -> list[Run]:
    return [
        run_sprint(start, kind, f"fresh-{start.seed}-{n}", sprint.allowance if limited else None)
        for sprint in found
        for start in [sprint.record.start()]
        for n in range(PLAYERS)
    ]


def _players(found: list[Sprint]) -> Iterator[str]:
    starts = [(each.record.start(), each.allowance) for each in found for _ in range(PLAYERS)]
    ordinary = mean(
        judges.wins(judges.by_rule_of_thumb, start, Random(n), allowance)
        for n, (start, allowance) in enumerate(starts)
    )
    kinds: list[Kind] = ["naive", "casual", "strong"]
    runs = {kind: _runs(found, kind) for kind in kinds}
    shares = (f"{kind} {mean(run.won for run in runs[kind]):.1%}" for kind in kinds)
    yield f"won by the rule-of-thumb player {ordinary:.1%}, {', '.join(shares)}"
    wins = [run for run in runs["casual"] if run.won]
    unlimited = sum(run.won for run in _runs(found, "casual", limited=False))
    yield f"the allowance takes {1 - len(wins) / unlimited:.1%} of the casual player's wins"
    times = [paced(run.line, CASUAL_PACE, Random(n))[-1][1] for n, run in enumerate(wins)]
    yield f"its median win takes {median(times) / 1000:.0f} s"
    made = Counter(
        "stock" if move is STOCK else "pile" if is_onto_a_pile(move) else "home"
        for run in wins
        for move, by_hand in run.line
        if by_hand
    )
    yield f"its moves by hand: { ({key: f'{made[key] / made.total():.1%}' for key in made}) }"
    games = [start for start, _ in starts]
    slow = _races(games, runs["strong"], 1.25, runs["casual"])
    yield f"the strong player, 25% slower, beats it in {mean(race.is_ours for race in slow):.1%}"
    rivals = [runs["casual"][n ^ 1] for n in range(len(games))]
    races = slow + _races(games, rivals, 1, runs["casual"])
    races += _races(games, runs["naive"], 0.8, runs["casual"])
    led, earlier, by_cards = (mean(race.led[at] for race in races) for at in range(3))
    yield (
        f"of {len(races)} races, the winner is shown leading {led:.1%} just before the end, and "
        f"{earlier:.1%} before its last move by hand, when it leads {by_cards:.1%} by cards home"
    )


class _Race(NamedTuple):
    is_ours: bool
    led: tuple[bool, bool, bool]
    """Just before the end; before the winner's last move by hand; and then by cards home."""


def _races(starts: list[Game], ours: list[Run], slowness: float, theirs: list[Run]) -> list[_Race]:
    races = []
    for number, (start, *runs) in enumerate(zip(starts, ours, theirs, strict=True)):
        scripts = [
            paced(run.line, CASUAL_PACE * factor, Random(f"{number}-{slowness}-{side}"))
            for side, (run, factor) in enumerate(zip(runs, (slowness, 1), strict=True))
        ]
        racers = [Racer.of(start, script) for script in scripts]
        side = racers[1].score() <= racers[0].score()
        winner, loser = racers[side], racers[not side]
        timed = zip(scripts[side], runs[side].line, strict=True)
        if winner.has_won:
            end, choice = scripts[side][-1][1], max(ms for (_, ms), made in timed if made.by_hand)
        else:
            end = choice = max(racer.positions[-1][0] for racer in racers)
        led = (
            winner.as_shown(end - 1) < loser.as_shown(end - 1),
            winner.as_shown(choice - 1) < loser.as_shown(choice - 1),
            winner.score(choice - 1) < loser.score(choice - 1),
        )
        races.append(_Race(not side, led))
    return races
