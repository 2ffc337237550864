import re
from pathlib import Path

import games
from tests.js.generate_types import MODEL_FRAMES, TYPES_FILE, types_text


def test_the_browsers_types_are_the_servers():
    assert TYPES_FILE.read_text() == types_text(), "net/types.js is stale: run `npm run types`."


def test_the_generator_knows_every_frame_that_is_made_from_an_api_answer():
    source = "".join(path.read_text() for path in Path(games.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'encode_as\(\s*"(\w+)"', source)) == set(MODEL_FRAMES)
