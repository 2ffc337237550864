"""What gentle deals cost, who wins them, and how many of all deals can be won."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import sqrt
from random import Random

from bench.solver import judges
from games.engine import Game, Position, Rules
from games.solver.finding import find
from games.solver.playing import Dealer
from games.solver.search import search

FRESH_PLAYERS, JUDGES = 20, 3
NODES_A_DEAL = 1_000_000


def gentle(rules: Rules, seeds: list[str]) -> Iterator[str]:
    """As many gentle deals as there are `seeds`, judged by players that did not choose them."""
    candidates, began = map("bench-{}".format, count(1)), time.process_time()
    found = [each.seed for _ in seeds if (each := find(rules, "gentle", candidates))]
    yield f"{(time.process_time() - began) / len(found):.2f} s of CPU to find, grade and prove one"
    yield f"{len(found)} among {found[-1].removeprefix('bench-')} deals"
    dealer = Dealer(rules)
    casual = [
        dealer.deal(seed).wins("casual", f"fresh-{seed}-{number}")
        for seed in found
        for number in range(FRESH_PLAYERS)
    ]
    yield f"fresh casual players win {sum(casual) / len(casual):.0%}"
    by_rule = [
        judges.wins(judges.by_rule_of_thumb, Game.deal(rules, seed), Random(number))
        for seed in found
        for number in range(JUDGES)
    ]
    yield f"the rule-of-thumb player wins {sum(by_rule) / len(by_rule):.0%}"


def winnable(rules: Rules, seeds: list[str]) -> Iterator[str]:
    verdicts = Counter(
        search(rules, seed, Position.deal(rules, seed), NODES_A_DEAL).verdict for seed in seeds
    )
    yield f"of {len(seeds):,} deals, within {NODES_A_DEAL:,} nodes each: {dict(verdicts)}"
    least, _ = _wilson(verdicts["winnable"], len(seeds))
    _, most = _wilson(len(seeds) - verdicts["lost"], len(seeds))
    yield f"from {least:.2%} to {most:.2%} can be won, with 95% confidence"


def _wilson(hits: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    middle = (hits + z**2 / 2) / (trials + z**2)
    half = z * sqrt(hits * (trials - hits) / trials + z**2 / 4) / (trials + z**2)
    return middle - half, middle + half
