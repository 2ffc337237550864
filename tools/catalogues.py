"""Update, compile and check the catalogues: `python -m tools.catalogues [LANGUAGE ...]`."""

import argparse
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_locale

from tools.messages import ROOT, SOURCES, find_messages

LOCALES = ROOT / "harpsite" / "locale"
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|\{\w+\}")
# Templates do not escape a translation, so a new quote or angle bracket could break the page.
_MARKUP = re.compile(r'<[^<>]*>|[<>"]|%%')


def po_path(locales: Path, language: str, domain: str | None) -> Path:
    return locales / to_locale(language) / "LC_MESSAGES" / f"{domain}.po"


def compiled(catalogue: Catalog) -> bytes:
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def update(source: Catalog, language: str, locales: Path = LOCALES) -> None:
    """Bring a language's .po file into line with the source's messages, and compile it."""
    path = po_path(locales, language, source.domain)
    catalogue = _read(path) if path.exists() else _empty(language)
    created = catalogue.creation_date
    catalogue.update(source)
    catalogue.creation_date = created  # Otherwise each run would change both files.
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(_read(path)))


def faults(source: Catalog, language: str, locales: Path = LOCALES) -> Iterator[str]:
    """Say what keeps a language's catalogue from being complete, current and safe to show."""
    path = po_path(locales, language, source.domain)
    if not path.exists():
        yield f"There is no {path.name}"
        return
    catalogue, binary = _read(path), path.with_suffix(".mo")
    wanted, held = _by_key(source), _by_key(catalogue)
    yield from (f"Not in the catalogue: {key[1]!r}" for key in wanted if key not in held)
    for key, message in held.items():
        if fault := (_fault_in(message) if key in wanted else "No longer in the source"):
            yield f"{fault}: {message.id!r}"
    if not binary.exists() or binary.read_bytes() != compiled(catalogue):
        yield f"{binary.name} is out of date"


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Babel holds a message as one string, or as a sequence if it has plural forms."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _fault_in(message: Message) -> str | None:
    english, translations = forms(message.id), forms(message.string)
    if not all(translations):
        return "Not translated"
    if message.fuzzy:
        return "Marked fuzzy"
    one, many = (set(PLACEHOLDER.findall(text)) for text in (english[0], english[-1]))
    for text in translations:
        # The first form may leave out the count, if the English singular does.
        needed = one if text is translations[0] else many
        if not needed <= set(PLACEHOLDER.findall(text)) <= many:
            return "The placeholders differ"
        if sorted(_MARKUP.findall(text)) != sorted(_MARKUP.findall(english[-1])):
            return "The markup or the straight quotes differ"
    return None


def _by_key(catalogue: Catalog) -> dict[tuple[str | None, str], Message]:
    return {(m.context, " / ".join(forms(m.id))): m for m in catalogue if m.id}


def _empty(language: str) -> Catalog:
    return Catalog(to_locale(language), project="Harp", header_comment="", fuzzy=False)


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", help="default: every one that has a catalogue")
    languages = parser.parse_args().languages or sorted(path.name for path in LOCALES.glob("*/"))
    failed = False
    for source in map(find_messages, SOURCES):
        for language in languages:
            update(source, language)
            for fault in faults(source, language):
                print(f"{language}, {source.domain}: {fault}")
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
