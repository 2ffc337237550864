"""Reading a record that someone has uploaded or pasted."""

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext, ngettext

from games.core.plays.snapshots import MAX_MOVES
from games.engine import BadRecord, Record
from games.engine.record_files import claimed_commitment, read_documents
from games.runtime.refusals import Refusal

_LONGEST_MS = 2**53 - 1


def read_upload(data: bytes, number: int = 1) -> tuple[Record, str | None]:
    """Record `number` of a file, and the commitment that it claims. Raises `BadRecord`."""
    document = _document_at(data, number)
    if _count_moves(document) > MAX_MOVES:
        message = gettext("A play has at most %(most)s moves.") % {"most": intcomma(MAX_MOVES)}
        raise BadRecord(message, MAX_MOVES + 1)
    record = Record.from_json(document)
    if max(record.times_ms or [0]) > _LONGEST_MS:
        raise BadRecord(gettext("A time in times_ms is too large."))
    return record, claimed_commitment(document)


def _document_at(data: bytes, number: int) -> object:
    for count, (_, document) in enumerate(read_documents(data), 1):
        if isinstance(document, BadRecord):
            raise document
        if count == number:
            return document
    message = ngettext(
        "The file has fewer than %(count)s record.",
        "The file has fewer than %(count)s records.",
        number,
    )
    raise Refusal(422, "no_such_record", message % {"count": number})


def _count_moves(document: object) -> int:
    """Count them without reading them, which for a record with a bad move means replaying it."""
    fields = document.items() if isinstance(document, dict) else ()
    lists = (value for key, value in fields if key.strip().lower() == "moves")
    return max((len(moves) for moves in lists if isinstance(moves, list)), default=0)
