"""Reads the JSON records in a file, in any Unicode encoding and with any line endings."""

import json
import re
from collections.abc import Iterator
from typing import Any

from games.engine.errors import BadRecord
from games.engine.words import gettext

_CURLY = ("\u201c", "\u201d", "\u201e")
_DECODER = json.JSONDecoder()
_NOT_BLANK = re.compile(r"[^\s\ufeff]")
# Concatenated files can have a byte-order mark at the start of any line.
_NEXT_RECORD = re.compile(r"^\ufeff?\{", re.MULTILINE)
# Chat programs wrap code in Markdown's fences. No line of JSON begins or ends like these.
_FENCE = re.compile(r"^[ \t\ufeff]*(?:`+|~{3,})\w*|(?<!`)`+[ \t]*$", re.MULTILINE)


def read_documents(data: bytes) -> Iterator[tuple[int, object]]:
    """Each JSON document in `data` with its line number, or a `BadRecord` in its place.

    A file may hold one document, a list of them, or one a line. Reading goes on after a broken
    line, so that one fault does not hide the rest.
    """
    text = data.decode(json.detect_encoding(data), errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _FENCE.sub(lambda fence: " " * len(fence[0]), text)
    if not _NOT_BLANK.search(text):
        yield 1, BadRecord(gettext("The file is empty."))
    line, counted_to, offset, lines = 1, 0, 0, _Window(text)
    while found := _NOT_BLANK.search(text, offset):
        start = found.start()
        line, counted_to = line + text.count("\n", counted_to, start), start
        try:
            document, offset = lines.decode(start)
        except (ValueError, RecursionError) as error:
            yield line, BadRecord(_describe(error, lines.first_line(line, start)))
            following = _NEXT_RECORD.search(text, start + 1)
            offset = following.start() if following else len(text)
            continue
        for item in _records_in(document):
            yield line, item


def claimed_commitment(document: object) -> str | None:
    claimed = document.get("commitment") if isinstance(document, dict) else None
    return claimed.strip().lower()[:65] if isinstance(claimed, str) and claimed.isascii() else None


class _Window:
    """Decodes from a few whole lines of a text at a time.

    Python's parser counts the lines before each fault. Given the whole text, it would take
    quadratic time over a file with many faults.
    """

    def __init__(self, text: str) -> None:
        self._text, self._part, self._begins = text, "", 0

    def decode(self, start: int) -> tuple[Any, int]:
        """Return the document at `start` in the text, and where it ends."""
        if start >= self._begins + len(self._part):
            self._begins = self._text.rfind("\n", 0, start) + 1
            self._extend(start)
        while True:
            try:
                document, end = _DECODER.raw_decode(self._part, start - self._begins)
            except json.JSONDecodeError as error:
                # No token spans lines, so only a fault at the very end can be due to the cut.
                ends = self._begins + len(self._part)
                if error.pos < len(self._part) or ends == len(self._text):
                    self._part = self._part[: start - self._begins]
                    raise
                self._extend(ends + len(self._part))
            else:
                return document, self._begins + end

    def first_line(self, line: int, start: int) -> int:
        """The number of the window's first line, given that `start` is on `line`."""
        return line - self._text.count("\n", self._begins, start)

    def _extend(self, past: int) -> None:
        self._part = self._text[self._begins : self._text.find("\n", past) + 1 or None]


def _records_in(document: object) -> list[object]:
    """The API gives a player's records as a list in the field `records`."""
    listed = document
    if isinstance(document, dict) and "moves" not in document:
        listed = document.get("records")
    if isinstance(listed, list) and any(isinstance(item, dict) for item in listed):
        return listed
    return [document]


def _describe(error: Exception, first_line: int) -> str:
    if isinstance(error, json.JSONDecodeError) and error.doc.startswith(_CURLY, error.pos):
        message = gettext("Line %(line)s has curly quotation marks. A record needs straight ones.")
        return message % {"line": first_line + error.lineno - 1}
    if isinstance(error, json.JSONDecodeError):
        # Translators: The cause comes from Python's JSON parser, and is always in English.
        message = gettext("This is not JSON: %(cause)s at line %(line)s, column %(column)s.")
        cause = error.msg.removesuffix(" at")
        return message % {
            "cause": cause,
            "line": first_line + error.lineno - 1,
            "column": error.colno,
        }
    return gettext("This is not JSON: it is nested too deeply, or a number is too long.")
