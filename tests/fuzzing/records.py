"""Mutants of real records, uploaded for replay. Each is replayed or refused with a reason."""

import json

import msgspec

from games.engine import GAMES, EngineError, Game, commitment, parse_move
from tests.support.vectors import VECTORS


def valid_record(mutator, key):
    vector = mutator.choice([vector for vector in VECTORS if vector["game"] == key])
    moves = vector["moves"][: mutator.choice([10, 40, 40, 200])]
    record = {"format": 1, "game": key, "seed": vector["seed"], "moves": moves}
    if mutator.random() < 0.5:
        record["times_ms"] = [number * 700 for number in range(len(moves))]
        record["commitment"] = commitment(vector["seed"])
    return record


def first_bad_move(record):
    """Its number, or None. It is found move by move, without the code that reads records."""
    game = Game.deal(GAMES[record["game"]], record["seed"])
    for number, text in enumerate(record["moves"], 1):
        try:
            game = game.play(parse_move(text))
        except EngineError:
            return number
    return None


def check_replay(replay):
    """Applies each step's changes, as a page does, and compares every view with the engine's."""
    game, view = Game.deal(GAMES[replay["game"]], replay["seed"]), replay["deal"]
    [track] = replay["tracks"]
    for step in track["steps"]:
        game, changes = game.play(parse_move(step["move"])), step["changes"]
        piles = [changes.get("tableau", {}).get(str(n), p) for n, p in enumerate(view["tableau"])]
        view = {**view, **changes, "tableau": piles}
        assert view == msgspec.to_builtins(game.view())
    times = [step["time_ms"] for step in track["steps"]]
    assert times == sorted(times)
    return [step["move"] for step in track["steps"]]


def upload_changed_move(upload, mutator, key):
    """Gives the outcome, as the next function does."""
    record = valid_record(mutator, key)
    moves = record["moves"]
    # A change to the last move cannot spoil later ones, so it is the likeliest to be legal.
    at = mutator.choice([mutator.randrange(len(moves)), -1])
    moves[at] = mutator.move(moves[at])
    answer = upload(json.dumps(record))
    if bad := first_bad_move(record):
        assert (answer.get("code"), answer.get("move")) == ("bad_record", bad), record
    else:
        assert check_replay(answer) == moves
    return "replayed" if not bad else "late fault" if bad > 20 else "early fault"


def upload_changed_field(upload, mutator, key):
    answer = upload(text := mutator.json(valid_record(mutator, key)))
    if "code" not in answer:
        check_replay(answer)
        return "replayed"
    assert (answer["code"], bool(answer["message"])) == ("bad_record", True), (text, answer)
    return "bad move" if answer["move"] else "bad field"
