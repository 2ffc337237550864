"""The rules for usernames: RFC 8265's, in any script, with Unicode's table of look-alikes."""

import re
import unicodedata
from functools import cache

import precis_i18n
import regex
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, override

from games.players.made_names import BOT_NAMES
from games.players.names import MAX_NAME_LENGTH, MOST_TYPED_FOR_ONE, without_unseen

_PROFILE = precis_i18n.get_profile("UsernameCasePreserved")
_MOST_TYPED = MOST_TYPED_FOR_ONE * MAX_NAME_LENGTH
_ALLOWED = regex.compile(r"[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}\p{Join_Control}_.-]*")
_RESERVED = ("admin", "administrator", "harp", "you", "du", "tú")
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")
_LABELS = {"bot", "guest", "ghost", "deleted", "gast", "geist", "visitante", "fantasma"}
_LABELLED = re.compile(r"guest|ghostof|deletedplayer|harpbot|geistvon|fantasmade|cuentaeliminada")


def as_stored(typed: str) -> str:
    """A username as someone typed or pasted it, in the form that would have been stored."""
    if len(typed) > _MOST_TYPED:
        return typed[: _MOST_TYPED + 1]  # That is still too long to be anyone's.
    name = without_unseen(typed).strip()
    return _enforced(name) or name


def _enforced(name: str) -> str:
    """Empty if it breaks the RFC's rules, whose cost grows with the square of its length."""
    try:
        is_short = len(unicodedata.normalize("NFKC", name)) <= MAX_NAME_LENGTH
        return _PROFILE.enforce(name) if is_short else ""
    except UnicodeError:
        return ""


def new_username(typed: str) -> str:
    """The username that someone asks for, or a `ValidationError`. It may still be taken."""
    if len(as_stored(typed).split()) > 1:
        raise ValidationError(gettext("A username has no spaces. Use _ or - instead."))
    name = _enforced(as_stored(typed))
    if not _ALLOWED.fullmatch(name) or len(name) > MAX_NAME_LENGTH:
        raise ValidationError(gettext("Use letters and digits, and _ . or - after the first."))
    if shape_of(name) in map(shape_of, _RESERVED):
        raise ValidationError(gettext("That name is kept for the site. Choose another."))
    if _reads_as_a_label(name):
        raise ValidationError(gettext("That name could be taken for a bot, a ghost or a guest."))
    return name


def folded(name: str) -> str | None:
    """A name in lower case. It is None for an ASCII one, whose case every database can ignore."""
    return None if name.isascii() else name.lower()


def shape_of(name: str) -> str:
    """Names that look alike have the same shape. It is Unicode's skeleton."""
    shape = unicodedata.normalize("NFD", regex.sub(r"\p{Default_Ignorable_Code_Point}", "", name))
    # A capital I looks like an l, so in any case an i must count as one too.
    return shape.translate(_prototypes()).lower().translate(_prototypes()).lower().replace("i", "l")


def _reads_as_a_label(name: str) -> bool:
    latin = "".join(c if c.isascii() else c.translate(_prototypes()) for c in name)
    as_read = latin.translate(_DIGITS_AS_LETTERS)
    forms = (latin, as_read, as_read.lower())
    words = {word.lower() for form in forms for word in _WORDS.findall(form)}
    letters = _letters_of(as_read)
    return bool(words & _LABELS or _LABELLED.match(letters) or letters.startswith(_bots_names()))


def _letters_of(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())


@cache
def _bots_names() -> tuple[str, ...]:
    """The letters of each bot's name, in every language."""
    names: list[str] = []
    for language, _ in settings.LANGUAGES:
        with override(language):
            names += map(gettext, BOT_NAMES.values())
    return tuple(map(_letters_of, names))


@cache
def _prototypes() -> dict[int, str]:
    """For each character, the text that Unicode lists it as looking like."""
    from confusable_homoglyphs.utils import load  # Its table takes a moment to read.

    # The library lists every pair both ways, so a prototype is the side with more look-alikes.
    pairs = {
        without_unseen(text): [without_unseen(other["c"]) for other in others]
        for text, others in load("confusables.json").items()
    }
    return {
        ord(text): others[0]
        for text, others in pairs.items()
        if len(text) == len(others) == 1
        if len(others[0]) > 1 or len(pairs[others[0]]) > 1 or others[0] < text
    }
