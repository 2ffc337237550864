"""A pseudo-locale, which shows where each piece of a page's text came from.

An entry is its English in ⟦these brackets⟧, and a value that fills a placeholder is in ⟪these⟫.
"""

import re

from babel.messages import Catalog

from tools.catalogues import PLACEHOLDER, compiled, forms, po_path
from tools.messages import SOURCES, find_messages

# It borrows the code of Ukrainian. Django, allauth and the browser then write their own words in
# Cyrillic, so any Latin letter outside an entry is English that no catalogue had.
LANGUAGE = "uk"

_VALUE = re.compile(r"⟪([^⟦⟧⟪⟫]*)⟫")
_ENTRY = re.compile(r"⟦([^⟦⟧⟪⟫]*)⟧")
# A lone capital is a key or a card's rank.
_ENGLISH = re.compile(r"[A-Za-z]{2,}|[a-z]")
_ALWAYS_ALLOWED = (r"https?://[^\s⟧⟫]+", r"\bHarp\b")
# What an entry is reduced to, once its values have been checked.
_SENTENCE, _PHRASE = "\x01", "\x02"
_PIECED = re.compile(f"{_PHRASE} *[{_SENTENCE}{_PHRASE}0-9]|[0-9] *[{_SENTENCE}{_PHRASE}]")


def write_catalogues(locales):
    for source in map(find_messages, SOURCES):
        catalogue = Catalog(LANGUAGE, fuzzy=False)
        # Django's own Ukrainian for this word is in Latin letters.
        catalogue.add("Email", _marked("Email"))
        for message in filter(lambda message: message.id, source):
            one, *many = map(_marked, forms(message.id))
            string = (one, *many * (catalogue.num_plurals - 1)) if many else one
            catalogue.add(message.id, string, context=message.context)
        path = po_path(locales, LANGUAGE, source.domain).with_suffix(".mo")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(compiled(catalogue))


def _marked(english):
    # A placeholder inside a tag is an address, which brackets would break.
    pattern = f"<[^>]*>|({PLACEHOLDER.pattern})"
    return f"⟦{re.sub(pattern, lambda found: f'⟪{found[1]}⟫' if found[1] else found[0], english)}⟧"


def _reduced(entry):
    # A list's separator and an aside in parentheses may stand next to anything.
    if re.fullmatch(r"\W+|\(.*\)", entry):
        return ","
    return _SENTENCE if entry[-1] in ".!?…:" else _PHRASE


def fault_in(text, allowed=()):
    """Say what is wrong with a line of text. `allowed` is users' own text, such as their names."""
    for pattern in (*_ALWAYS_ALLOWED, *map(re.escape, allowed)):
        text = re.sub(pattern, "0", text)
    outside_entries = []
    while _VALUE.search(text) or _ENTRY.search(text):
        outside_entries += _VALUE.findall(text)
        text = _VALUE.sub("_", text)
        text = _ENTRY.sub(lambda found: _reduced(found[1]), text)
    outside_entries.append(text)
    if re.search("[⟦⟧⟪⟫]", text):
        return "An entry is cut short"
    if any(map(_ENGLISH.search, outside_entries)):
        return "Not from a catalogue"
    if any(map(_PIECED.search, outside_entries)):
        return "Pieced together"
    return None
