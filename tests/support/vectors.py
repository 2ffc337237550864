"""Records whose every position was checked against another program."""

import json
from functools import cache
from pathlib import Path

from games.engine import GAMES
from games.solver.autoplay import safe_move
from games.solver.practice import read_sprints
from games.solver.sprinting import is_onto_a_pile

VECTORS_FILE = Path(__file__).parent.parent / "data" / "rule-vectors.jsonl"
VECTORS = [json.loads(line) for line in VECTORS_FILE.read_text().splitlines()]


def vector(game="milligan-harp", seed="vector-0"):
    return next(found for found in VECTORS if (found["game"], found["seed"]) == (game, seed))


def moves_of(game="milligan-harp", seed="vector-0"):
    """The `vector-N` seeds are won, and the `vector-end-N` seeds are lost."""
    return vector(game, seed)["moves"]


@cache
def _sprints(game):
    return read_sprints(Path(__file__).parents[2] / "seeds", GAMES[game])


def practice_sprint(game="milligan-harp", number=0):
    """The first 70 are gentle, the next medium and the last hard."""
    return _sprints(game)[number].sprint()


def sprint(game="milligan-harp", number=0):
    """One of the practice sprints, as a record that ends in a win."""
    return practice_sprint(game, number).record


def sprint_win(game="milligan-harp", number=0):
    record = sprint(game, number)
    return [str(move) for move in record.moves[record.opening :]]


def wasted_allowance(game="milligan-harp"):
    """The number of a sprint, and moves back and forth that spend all of its allowance."""
    for number in range(70):
        start = sprint(game, number).start()
        for there in filter(is_onto_a_pile, start.legal_moves()):
            back = there._replace(source=there.target, target=there.source)
            if not start.reveals(there) and back in start.play(there).legal_moves():
                both = (start.position, start.play(there).position)
                if not any(safe_move(start.rules, each, may_reveal=True) for each in both):
                    allowance = practice_sprint(game, number).allowance
                    return number, [str((there, back)[n % 2]) for n in range(allowance)]
    raise AssertionError("No sprint has a move that can be made back and forth.")
