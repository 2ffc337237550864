"""CSV that opens by a double click, in the reader's language, and in which names stay text."""

import csv
import re
from collections.abc import Iterable
from functools import cache
from io import StringIO

from django.conf import settings
from django.http import HttpRequest
from django.utils import dates, translation
from django.utils.formats import get_format
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy
from django.utils.translation.trans_real import parse_accept_lang_header

_HEADINGS = {
    "place": pgettext_lazy("rank", "Place"),
    "name": gettext_lazy("Player"),
    "kind": gettext_lazy("Kind of player"),
    "home": gettext_lazy("Cards home"),
    "down": gettext_lazy("Cards face down"),
    "moves": gettext_lazy("Moves"),
    "time_ms": gettext_lazy("Time in milliseconds"),
    "play": gettext_lazy("Id of the game"),
    "points": gettext_lazy("Points"),
    "days": gettext_lazy("Days"),
    "wins": gettext_lazy("Wins"),
    "tournaments": gettext_lazy("Tournaments"),
    "rating": gettext_lazy("Rating"),
    "races": gettext_lazy("Races"),
    "provisional": gettext_lazy("Provisional"),
}
_FORMULA = r"[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20]"
_STARTS_A_FORMULA = re.compile(rf"{_FORMULA}|#[A-Z/]+\d?[!?]?$")
_TRUTH_VALUES = {"true", "false", "wahr", "falsch", "verdadero", "falso"}
_IN_NUMBERS = {"e", "t", "am", "pm"}


def separator_for(request: HttpRequest) -> str:
    """Spreadsheets expect semicolons wherever the comma is the decimal mark."""
    language = translation.get_language()
    asked = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    region = next((tag for tag, _ in asked if tag.startswith(f"{language}-")), language)
    has_comma = language != "en" and get_format("DECIMAL_SEPARATOR", region) == ","
    return ";" if has_comma else ","


def write(head: list[str], rows: Iterable[list[object]], separator: str) -> str:
    """A row's second cell is a name. Programs read the English headings, so those are keys."""
    text = StringIO()
    text.write("\ufeff")  # Without this mark, Excel does not take the file for UTF-8.
    plain = csv.writer(text, delimiter=separator)
    quoting = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    plain.writerow(head if translation.get_language() == "en" else map(_heading, head))
    other = "," if separator == ";" else ";"
    for place, name, *figures in rows:
        (quoting if other in str(name) else plain).writerow(
            [place, _as_text(str(name), other), *figures]
        )
    return text.getvalue()


def _heading(key: str) -> str:
    if key.startswith("round_"):
        return gettext("Round %(number)s") % {"number": key.removeprefix("round_")}
    return str(_HEADINGS[key])


def _as_text(name: str, other_separator: str) -> str:
    """An apostrophe goes only where a spreadsheet would otherwise run or convert something."""
    # A spreadsheet that expects the other separator starts a new cell there, in spite of quotes.
    name = re.sub(rf"{other_separator}(?={_FORMULA})", f"{other_separator}'", name)
    is_converted = name.lower() in _TRUTH_VALUES or _is_number_or_date(name)
    return f"'{name}" if is_converted or _STARTS_A_FORMULA.match(name) else name


def _is_number_or_date(name: str) -> bool:
    words = set(re.findall(r"[^\W\d_]+", name.lower())) - _months()
    return bool(re.search(r"\d", name)) and words <= (set() if name[0].isalpha() else _IN_NUMBERS)


@cache
def _months() -> set[str]:
    """Their names in each of the site's languages, and the ways to shorten them."""
    names: set[str] = {"mrz", "sept"}
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            for month in dates.MONTHS.values():
                names |= {str(month).lower(), str(month).lower()[:3]}
    return names
