"""Mutants of real records, uploaded for replay. Each is replayed or refused with a reason."""

import json
from collections import Counter

import msgspec
import pytest

from games.engine import GAMES, EngineError, Game, commitment, parse_move
from tests.fuzzing.mutations import Mutator
from tests.support.vectors import VECTORS

pytestmark = pytest.mark.slow


@pytest.fixture
def upload(db, client, settings):
    settings.RATE_LIMITS = False

    def post(data, number=1):
        answer = client.post(f"/api/v1/replays?number={number}", data, "application/json")
        assert answer.status_code in (200, 422), data
        return answer.json()

    return post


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


@pytest.mark.parametrize("key", GAMES)
def test_a_changed_move_is_replayed_or_the_first_bad_move_is_named(upload, key):
    mutator, outcomes = Mutator(key), Counter()
    for _ in range(80):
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
        outcomes["replayed" if not bad else "late fault" if bad > 20 else "early fault"] += 1
    assert len(outcomes) == 3
    assert min(outcomes.values()) >= 5, outcomes


@pytest.mark.parametrize("key", GAMES)
def test_a_changed_field_is_replayed_or_refused(upload, key):
    mutator, outcomes = Mutator(key), Counter()
    for _ in range(120):
        answer = upload(mutator.json(valid_record(mutator, key)))
        if "code" in answer:
            assert (answer["code"], bool(answer["message"])) == ("bad_record", True)
            outcomes["bad move" if answer["move"] else "bad field"] += 1
        else:
            check_replay(answer)
            outcomes["replayed"] += 1
    assert len(outcomes) == 3
    assert min(outcomes.values()) >= 3, outcomes


def test_a_record_is_found_however_its_file_was_saved(upload):
    mutator = Mutator("files")
    for _ in range(40):
        records = [valid_record(mutator, key) for key in GAMES]
        number, newline = mutator.randint(1, len(records)), mutator.choice(["\n", "\r\n", "\r"])
        texts = [json.dumps(record, indent=mutator.choice([None, 2])) for record in records]
        text = mutator.choice(["\n".join(texts), "\n\n".join(texts), f"[{','.join(texts)}]"])
        text = mutator.choice([text, text.upper()]).replace("\n", newline)
        data = text.encode(mutator.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]))
        assert check_replay(upload(data, number)) == records[number - 1]["moves"], data
        assert upload(data, len(records) + 1)["code"] == "no_such_record"
        if "tracks" in (answer := upload(data[: mutator.randrange(len(data))], number)):
            assert check_replay(answer) == records[number - 1]["moves"]
