"""Prints the engine's answers for the Node tests, as one JSON document.

`rules` gives each game's rules as the board takes them. `records` adds every position of the rule
vectors: its view, and what the engine makes of a sample of moves, most of them illegal. With
`--sprints`, `sprints` has some wins, with what autoplay makes of each position.
"""

import dataclasses
import json
import random
import sys
from pathlib import Path

import msgspec

from games.engine import GAMES, Game, IllegalMove, parse_move
from games.engine.errors import Rule
from games.solver.autoplay import is_decided, safe_move
from tests.support.vectors import sprint

VECTORS = Path(__file__).parents[1] / "data" / "rule-vectors.jsonl"
TRIES_PER_POSITION = 4
PILES = [str(number) for number in range(1, 12)]
FOUNDATIONS = [f"f{number}" for number in range(1, 10)]


def random_move(chance):
    source = chance.choice(PILES * 3 + FOUNDATIONS + ["w"] * 4)
    target = chance.choice(PILES * 2 + FOUNDATIONS + ["f"] * (0 if "f" in source else 3))
    return f"{source}-{target}" + chance.choice(["", "", "", "", "x2", "x2", "x3", "x7"])


def answer(game, move):
    try:
        return {"move": move, "view": game.play(parse_move(move)).view()}
    except IllegalMove as refusal:
        return {"move": move, "rule": refusal.rule.name}


def positions(record, tries):
    chance = random.Random(record["seed"])
    game = Game.deal(GAMES[record["game"]], record["seed"])
    for move in [*record["moves"], None]:
        moves = ["s", *(random_move(chance) for _ in range(tries))] if tries else []
        yield {"view": game.view(), "tries": [answer(game, text) for text in moves]}
        if move:
            game = game.play(parse_move(move))


def sprint_positions(record):
    game = start = record.start()
    for move in record.moves[record.opening :]:
        rules, position = game.rules, game.position
        safe = [safe_move(rules, position, may_reveal=each) for each in (False, True)]
        yield {
            "view": game.view(),
            "safe": [each and str(each) for each in safe],
            "decided": is_decided(rules, position, start.position.redeals),
            "move": str(move),
        }
        game = game.play(move)


def main():
    tries = TRIES_PER_POSITION if "--tries" in sys.argv else 0
    refusals = {rule.name: rule.value for rule in Rule}
    records = [json.loads(line) for line in VECTORS.read_text().splitlines()]
    document = {
        "rules": {
            key: dataclasses.asdict(rules) | {"refusals": refusals} for key, rules in GAMES.items()
        },
        "records": [record | {"positions": list(positions(record, tries))} for record in records],
    }
    if "--sprints" in sys.argv:
        document["sprints"] = [
            {
                "game": record.rules.key,
                "seed": record.seed,
                "opening": list(map(str, record.moves[: record.opening])),
                "positions": list(sprint_positions(record)),
            }
            for record in (sprint(key, number) for key in GAMES for number in range(0, 210, 15))
        ]
    sys.stdout.buffer.write(msgspec.json.encode(document))


if __name__ == "__main__":
    main()
