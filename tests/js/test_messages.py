"""Babel's extractor silently skips calls that are nested or inside a template literal."""

import re
from pathlib import Path

from babel.messages.extract import extract_from_file

SOURCES = sorted((Path(__file__).parents[2] / "games" / "static" / "js").rglob("*.js"))
CALL = re.compile(r"(?<![.\w])n?p?gettext\(")


def test_the_extractor_finds_every_message_and_every_note_for_translators():
    for path in SOURCES:
        source = path.read_text()
        found = extract_from_file("javascript", path, comment_tags=["Translators:"])
        assert len(found) == len(CALL.findall(source)), path
        assert sum(bool(notes) for _, _, notes, _ in found) == source.count("Translators:"), path
