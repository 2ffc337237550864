"""Records whose every position was checked against another program."""

import json
from functools import cache
from pathlib import Path

from games.engine import GAMES
from games.solver.practice import read_sprints

VECTORS_FILE = Path(__file__).parent.parent / "data" / "rule-vectors.jsonl"
VECTORS = [json.loads(line) for line in VECTORS_FILE.read_text().splitlines()]


def vector(game="milligan-harp", seed="vector-0"):
    return next(found for found in VECTORS if (found["game"], found["seed"]) == (game, seed))


def moves_of(game="milligan-harp", seed="vector-0"):
    """The `vector-N` seeds are won, and the `vector-end-N` seeds are lost."""
    return vector(game, seed)["moves"]


@cache
def sprint(game="milligan-harp", number=0):
    """One of the practice sprints, as a record that ends in a win."""
    return read_sprints(Path(__file__).parents[2] / "seeds", GAMES[game])[number].record()


def sprint_win(game="milligan-harp", number=0):
    record = sprint(game, number)
    return [str(move) for move in record.moves[record.opening :]]
