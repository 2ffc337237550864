from pathlib import Path

import pytest

from tests.ops.interface import facts

RELEASED = sorted((Path(__file__).parents[1] / "data" / "stored").glob("*/interface.txt"))


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.parent.name)
def test_all_that_a_release_offered_is_still_there(file):
    offered = set(file.read_text().splitlines())
    assert {"route /races/*", "frame state.view", "command serve --port"} < offered
    assert sorted(offered - facts()) == []
