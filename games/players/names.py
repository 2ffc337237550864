"""The rules for the names of guests, tournaments and clubs, and for descriptions."""

import secrets
import unicodedata

import regex
from django.utils.translation import gettext, gettext_lazy

from games.runtime.refusals import Refusal

MAX_NAME_LENGTH = 40
MAX_TITLE_LENGTH, MAX_DESCRIPTION_LENGTH = 80, 1000
MOST_TYPED_FOR_ONE = 4
"""Unicode composes at most so many characters into one."""

# Translators: A guest's name is made of one word from each of two lists. Keep single spaces.
_COLOURS = gettext_lazy(
    "Amber Azure Copper Coral Golden Hazel Indigo Ivory Jade Ruby Scarlet Silver"
)
_SONGBIRDS = gettext_lazy(
    "Bunting Dipper Finch Lark Linnet Oriole Pipit Robin Siskin Thrush Warbler Wren"
)
# Phones and pastes add these unseen. Emoji and several scripts need joiners, and flags need tags.
_UNSEEN = regex.compile(
    r"(\N{WAVING BLACK FLAG}[\U000e0020-\U000e007e]+\U000e007f)"
    r"|[[\p{Cf}&&\p{Default_Ignorable_Code_Point}]--\p{Join_Control}]|\ufffc",
    regex.VERSION1,
)
# The last two make text run backwards, which only disguises it.
_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\u202d\u202e]")
_VISIBLE = regex.compile(
    r"[[\p{L}\p{N}\p{P}\p{S}]--[\p{Default_Ignorable_Code_Point}\u2800\U0001d159]]", regex.VERSION1
)


def random_name() -> str:
    """A name in the guest's language. From then on it is their own, as if they had typed it."""
    words = {"colour": secrets.choice(_COLOURS.split()), "bird": secrets.choice(_SONGBIRDS.split())}
    # The words alone make so few names that a club's tournament would usually hold two alike.
    words["number"] = str(secrets.choice(range(10, 100)))
    # Translators: A guest's name, such as "Amber Wren 42".
    return gettext("%(colour)s %(bird)s %(number)s") % words


def without_unseen(typed: str) -> str:
    return _UNSEEN.sub(lambda found: found[1] or "", typed)


def _composed(typed: str, most: int) -> str | None:
    """None if it is far too long. The time to compose accents grows with their number squared."""
    if len(typed) > MOST_TYPED_FOR_ONE * most:
        return None
    return unicodedata.normalize("NFC", without_unseen(typed))


def clean_name(typed: str, most: int = MAX_NAME_LENGTH) -> str:
    """The name that someone meant, or a `Refusal`. It is still only text: escape it to show it."""
    name = " ".join((_composed(typed, most) or "").split())
    if not 1 <= len(name) <= most:
        message = gettext("A name is 1 to %(most)s characters long.") % {"most": most}
        raise Refusal(422, "bad_name", message)
    if _FORBIDDEN.search("".join(typed.split())):
        raise Refusal(422, "bad_name", gettext("A name cannot hold control characters."))
    if not _VISIBLE.search(name):
        raise Refusal(422, "bad_name", gettext("A name needs something that can be seen."))
    return name


def clean_title(typed: str) -> str:
    return clean_name(typed, MAX_TITLE_LENGTH)


def clean_description(typed: str) -> str:
    """It keeps its lines, however they were ended."""
    composed = _composed(typed, MAX_DESCRIPTION_LENGTH)
    text = "\n".join(" ".join(line.split()) for line in (composed or "").splitlines()).strip()
    if composed is None or len(text) > MAX_DESCRIPTION_LENGTH:
        message = gettext("A description is at most %(most)s characters long.")
        raise Refusal(422, "bad_description", message % {"most": MAX_DESCRIPTION_LENGTH})
    if _FORBIDDEN.search("".join(typed.split())):
        message = gettext("A description cannot hold control characters.")
        raise Refusal(422, "bad_description", message)
    return text
