"""Reads the JSON records in a file, in any Unicode encoding and with any line endings."""

import json
import re
from collections.abc import Iterator

from games.engine.errors import BadRecord
from games.engine.words import gettext

_CURLY = ("\u201c", "\u201d", "\u201e")
_DECODER = json.JSONDecoder()
# Concatenated files can have a byte-order mark at the start of any line.
_NOT_BLANK = re.compile(r"[^\s\ufeff]")
# Chat programs wrap code in Markdown's fences. No line of JSON begins or ends like these.
_FENCE = re.compile(r"^[ \t\ufeff]*(?:`+|~{3,})\w*|(?<!`)`+[ \t]*$", re.MULTILINE)


def read_documents(data: bytes) -> Iterator[tuple[int, object]]:
    """Each JSON document in `data`, with its line number.

    A file may hold one document, a list of them, or one a line. Where it stops being JSON, the last
    item is a `BadRecord` that says why.
    """
    text = data.decode(json.detect_encoding(data), errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _FENCE.sub(lambda fence: " " * len(fence[0]), text)
    if not _NOT_BLANK.search(text):
        yield 1, BadRecord(gettext("The file is empty."))
    line, counted_to, offset = 1, 0, 0
    while found := _NOT_BLANK.search(text, offset):
        start = found.start()
        line, counted_to = line + text.count("\n", counted_to, start), start
        try:
            document, offset = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            yield line, BadRecord(_describe(error))
            return
        for item in _records_in(document):
            yield line, item


def claimed_commitment(document: object) -> str | None:
    claimed = document.get("commitment") if isinstance(document, dict) else None
    return claimed.strip().lower()[:65] if isinstance(claimed, str) and claimed.isascii() else None


def _records_in(document: object) -> list[object]:
    """The API gives a player's records as a list in the field `records`."""
    listed = document
    if isinstance(document, dict) and "moves" not in document:
        listed = document.get("records")
    if isinstance(listed, list) and any(isinstance(item, dict) for item in listed):
        return listed
    return [document]


def _describe(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError) and error.doc.startswith(_CURLY, error.pos):
        message = gettext("Line %(line)s has curly quotation marks. A record needs straight ones.")
        return message % {"line": error.lineno}
    if isinstance(error, json.JSONDecodeError):
        # Translators: The cause comes from Python's JSON parser, and is always in English.
        message = gettext("This is not JSON: %(cause)s at line %(line)s, column %(column)s.")
        cause = error.msg.removesuffix(" at")
        return message % {"cause": cause, "line": error.lineno, "column": error.colno}
    return gettext("This is not JSON: it is nested too deeply, or a number is too long.")
