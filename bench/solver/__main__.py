"""Measure the search, the fair players, grading and hints: `python -m bench.solver`.

The deals are `bench-1`, `bench-2` and so on, which nothing was tuned on. Times are CPU seconds of
this one process, so that other work on the machine does not count, with the wall time beside them.
"""

import json
import platform
import resource
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Generic, NamedTuple, TypeVar, get_args

from tqdm import tqdm

from bench.solver import speed
from bench.solver.advice import advice
from bench.solver.dailies import mashing, repeats
from bench.solver.deals import gentle, winnable
from bench.solver.ladder import ladder
from bench.solver.reviews import reviews
from bench.solver.sprints import sprints
from games.engine import GAMES, Game, Move, Rules
from games.solver import GRADES, Strength, certify, hint, play_out, solve
from games.solver.circling import is_circling
from games.solver.playing import Dealer

SECONDS = 1
MEGABYTES = 500

_Input = TypeVar("_Input")
_Result = TypeVar("_Result")


class Timed(NamedTuple, Generic[_Result]):
    result: _Result
    cpu: float
    wall: float


def search(rules: Rules, seeds: list[str]) -> Iterator[str]:
    runs = _time_each(
        lambda seed: solve(
            rules, seed, seconds=SECONDS, megabytes=MEGABYTES, clock=time.process_time
        ),
        seeds,
    )
    # The search watches its own budget, but the benchmark does not take its word for it.
    in_time = [run for run in runs if run.cpu <= SECONDS]
    wins = [run for run in in_time if run.result.verdict == "winnable"]
    lost = sum(run.result.verdict == "lost" for run in in_time)
    yield f"{len(wins)} of {len(runs)} won within {SECONDS} s, and {lost} proven lost"
    yield f"{sum(run.wall <= SECONDS for run in wins)} won within {SECONDS} s of wall time too"
    yield _times(runs)
    yield f"{sum(run.result.nodes for run in runs) / sum(run.cpu for run in runs):,.0f} nodes/s"
    yield f"median line {_median([len(run.result.line) for run in wins])} moves"
    yield f"peak memory of the process so far {_peak_megabytes():.0f} MB"


def fair(rules: Rules, seeds: list[str]) -> Iterator[str]:
    def summary(strength: Strength) -> str:
        runs = _time_each(lambda seed: play_out(rules, seed, strength), seeds)
        wins = [len(run.result.line) for run in runs if run.result.won]
        return f"wins {len(wins)} of {len(runs)}, median {_median(wins)} moves; {_times(runs)}"

    for strength in get_args(Strength):
        yield f"{strength} {summary(strength)}"


def grading(rules: Rules, seeds: list[str]) -> Iterator[str]:
    runs = _time_each(lambda seed: certify(rules, seed, seconds=SECONDS), seeds)
    proven = [run.result for run in runs if run.result]
    grades = Counter(certificate.grade for certificate in proven)
    shares = ", ".join(f"{grades[grade]} {grade}" for grade in GRADES)
    yield f"{len(proven)} of {len(runs)} certified: {shares}"
    yield f"{sum(certificate.wins > 0 for certificate in proven)} won by a fair player"
    yield f"median line {_median([len(certificate.line) for certificate in proven])} moves"
    yield _times(runs)


def aids(rules: Rules, seeds: list[str]) -> Iterator[str]:
    """Both quick aids, at points along each game of a casual player, its last included."""
    moments: list[tuple[Game, Sequence[Move]]] = []
    for seed in seeds:
        line = play_out(rules, seed, "casual").line
        for depth in range(len(line), -1, -50):
            moments.append((Game.deal(rules, seed).play_all(line[:depth]), line[:depth]))
    hints = _time_each(lambda moment: hint(rules, moment[0].seed, moment[1]), moments)
    yield f"hint, {len(moments)} positions: {_times(hints)}"
    checks = _time_each(lambda moment: is_circling(rules, moment[0].position), moments)
    yield f"circling: {_times(checks)}"


def against(checkout: Path, rules: Rules, seeds: list[str]) -> Iterator[str]:
    """Speed beside an installed checkout of release 0.1.0, on the same nodes and the same games."""
    command = [str(checkout.resolve() / ".venv/bin/python"), "-I", speed.__file__, rules.key]
    old, new = json.loads(subprocess.check_output(command + seeds)), speed.speeds(rules.key, seeds)
    yield f"nodes a second: {new['nodes']:,.0f}, {new['nodes'] / old['nodes']:.0f} times as many"
    dealer = Dealer(rules)
    for kind in ("casual", "strong"):
        began = time.process_time()
        for seed in seeds:
            dealer.deal(seed).wins(kind, None)
        alone = len(seeds) / (time.process_time() - began)
        yield (
            f"{kind} games a second: {alone:,.0f}, {alone / old[kind]:.0f} times as many; "
            f"{new[kind] / old[kind]:.0f} times with the engine's replay"
        )


_OF_DEALS = (search, fair, grading, aids, gentle, sprints, winnable)
PARTS = {part.__name__: part for part in (*_OF_DEALS, reviews, ladder, advice, mashing, repeats)}


def _time_each(job: Callable[[_Input], _Result], inputs: list[_Input]) -> list[Timed[_Result]]:
    runs = []
    for item in tqdm(inputs, leave=False, disable=None):
        cpu, wall = time.process_time(), time.perf_counter()
        result = job(item)
        runs.append(Timed(result, time.process_time() - cpu, time.perf_counter() - wall))
    return runs


def _times(runs: list[Timed[_Result]]) -> str:
    cpu, wall = [run.cpu * 1000 for run in runs], [run.wall * 1000 for run in runs]
    return (
        f"CPU ms median {median(cpu):.2f}, mean {mean(cpu):.2f}, worst {max(cpu):.2f}; "
        f"wall ms mean {mean(wall):.2f}, worst {max(wall):.2f}"
    )


def _median(values: list[int]) -> str:
    return f"{median(values):g}" if values else "-"


def _peak_megabytes() -> float:
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_a_unit / 1e6


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--deals", type=int, default=100, help="for each game (default: 100)")
    parser.add_argument("--baseline", type=Path, help="an installed checkout of release 0.1.0")
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    seeds = [f"bench-{number}" for number in range(1, options.deals + 1)]
    print(platform.python_implementation(), platform.python_version(), platform.platform())
    parts: dict[str, Callable[[Rules, list[str]], Iterator[str]]] = {
        part: PARTS[part] for part in options.parts
    }
    if options.baseline:
        parts["baseline"] = partial(against, options.baseline)
    for part, measure in parts.items():
        for key in options.games:
            print(f"\n{part}: {key}")
            for finding in measure(GAMES[key], seeds):
                print(f"  {finding}", flush=True)


if __name__ == "__main__":
    main()
