import json
from collections import Counter

import pytest

from games.engine import GAMES
from tests.fuzzing.mutations import Mutator
from tests.fuzzing.records import (
    check_replay,
    upload_changed_field,
    upload_changed_move,
    valid_record,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def upload(db, client, settings):
    settings.RATE_LIMITS = False

    def post(data, number=1):
        answer = client.post(f"/api/v1/replays?number={number}", data, "application/json")
        assert answer.status_code in (200, 422), data
        return answer.json()

    return post


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize(
    ("mutant", "count"), [(upload_changed_move, 80), (upload_changed_field, 120)]
)
def test_a_changed_record_is_replayed_or_its_fault_is_named(upload, key, mutant, count):
    mutator = Mutator(key)
    outcomes = Counter(mutant(upload, mutator, key) for _ in range(count))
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
