"""Records whose every position was checked against another program."""

import json
from pathlib import Path

VECTORS_FILE = Path(__file__).parent.parent / "data" / "rule-vectors.jsonl"
VECTORS = [json.loads(line) for line in VECTORS_FILE.read_text().splitlines()]


def vector(game="milligan-harp", seed="vector-0"):
    return next(found for found in VECTORS if (found["game"], found["seed"]) == (game, seed))


def moves_of(game="milligan-harp", seed="vector-0"):
    """The `vector-N` seeds are won, and the `vector-end-N` seeds are lost."""
    return vector(game, seed)["moves"]
