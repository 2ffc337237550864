"""Prints how fast an installed solver is, as JSON. Release 0.1.0 can run this file too."""

import json
import sys
import time
from unittest.mock import patch

from games.engine import GAMES
from games.solver import play_out, solve

NODES = 10_000


def speeds(game: str, seeds: list[str]) -> dict[str, float]:
    """Both releases search the same nodes and play the same games."""
    rules, module = GAMES[game], sys.modules["games.solver.search"]
    # The engine's work on a winning line is no part of the search.
    with patch.object(module, "shortened_win"), patch.object(module, "checked_win", create=True):
        began = time.process_time()
        nodes = sum(solve(rules, seed, seconds=1e9, nodes=NODES).nodes for seed in seeds)
        rates = {"nodes": nodes / (time.process_time() - began)}
    for strength in ("casual", "strong"):
        began = time.process_time()
        for seed in seeds:
            play_out(rules, seed, strength)
        rates[strength] = len(seeds) / (time.process_time() - began)
    return rates


if __name__ == "__main__":
    print(json.dumps(speeds(sys.argv[1], sys.argv[2:])))
