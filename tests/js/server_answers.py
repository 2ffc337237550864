"""Prints the server's answers to what the browser also works out, as one JSON document.

`rankings` holds seeded random scores with their order and places. `players` holds a player of each
kind of name that the site makes.
"""

import random
import sys

import msgspec

from games.core.plays.scores import Score, with_places
from games.players.made_names import Naming
from games.solver.ladder import RUNGS


def rankings():
    chance = random.Random("rankings")
    for _ in range(500):
        # Few values for each field, so that ties on one, two and all three are common.
        homes, downs, times = (chance.sample(range(most + 1), 2) for most in (104, 36, 900_000))
        scores = [
            Score(chance.choice(homes), chance.choice(downs), chance.choice(times))
            for _ in range(chance.randint(1, 8))
        ]
        ranked = sorted(scores, key=lambda score: score.order)
        place_of = {score: place for place, score in with_places(ranked, lambda each: each.order)}
        yield {"scores": scores, "ranked": ranked, "places": [place_of[each] for each in scores]}


def players():
    nothing = {"strength": None, "number": None, "ghost_of": None, "deleted": False}
    bots = [{"strength": one, "number": n} for one in RUNGS for n in (None, 2)]
    cases = [(parts, ghost) for parts in [*bots, {"deleted": True}] for ghost in (False, True)]
    for parts, ghost in [*cases, ({"ghost_of": "Ann"}, True)]:
        name = Naming(**nothing | parts).in_words(str, is_ghost=ghost)
        yield {"name": name, "ghost": ghost, "naming": nothing | parts}


if __name__ == "__main__":
    document = {"rankings": list(rankings()), "players": list(players())}
    sys.stdout.buffer.write(msgspec.json.encode(document))
