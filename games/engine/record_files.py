"""Reads the JSON records in a file, in any Unicode encoding and with any line endings."""

import json
import re
from collections.abc import Iterator

from games.engine.errors import BadRecord
from games.engine.words import gettext

_DECODER = json.JSONDecoder()
_NOT_BLANK = re.compile(r"[^\s\ufeff]")
# Concatenated files can have a byte-order mark at the start of any line.
_NEXT_RECORD = re.compile(r"^\ufeff?\{", re.MULTILINE)


def read_documents(data: bytes) -> Iterator[tuple[int, object]]:
    """Each JSON document in `data` with its line number, or a `BadRecord` in its place.

    A file may hold one document, a list of them, or one a line. Reading goes on after a broken
    line, so that one fault does not hide the rest.
    """
    text = data.decode(json.detect_encoding(data), errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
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
            following = _NEXT_RECORD.search(text, start + 1)
            offset = following.start() if following else len(text)
            continue
        for item in document if _is_list_of_records(document) else [document]:
            yield line, item


def _is_list_of_records(document: object) -> bool:
    return isinstance(document, list) and any(isinstance(item, dict) for item in document)


def _describe(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        # Translators: The cause comes from Python's JSON parser, and is always in English.
        message = gettext("This is not JSON: %(cause)s at line %(line)s, column %(column)s.")
        cause = error.msg.removesuffix(" at")
        return message % {"cause": cause, "line": error.lineno, "column": error.colno}
    return gettext("This is not JSON: it is nested too deeply, or a number is too long.")
