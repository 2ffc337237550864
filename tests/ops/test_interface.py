import json
from pathlib import Path

import pytest

from tests.ops import contract
from tests.ops.interface import facts

RELEASED = sorted((Path(__file__).parents[1] / "data" / "stored").glob("*/interface.txt"))


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.parent.name)
def test_all_that_a_release_offered_is_still_there(file):
    offered = set(file.read_text().splitlines())
    assert {"route /races/*", "frame state.view", "command serve --port"} < offered
    assert sorted(offered - facts()) == []


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.parent.name)
def test_a_program_written_against_a_release_can_call_it_as_before(file):
    released = json.loads(file.with_name("contract.json").read_text())
    assert {name for name, part in released.items() if part} == set(contract.PARTS)
    assert contract.breaks(released, contract.describe()) == []
