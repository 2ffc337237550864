"""The rules for guests' names and for usernames."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext, gettext_lazy

from games.refusals import Refusal

MAX_NAME_LENGTH = 40

# Translators: A guest's name is made of one word from each of two lists. Keep single spaces.
_COLOURS = gettext_lazy(
    "Amber Azure Copper Coral Golden Hazel Indigo Ivory Jade Ruby Scarlet Silver"
)
_SONGBIRDS = gettext_lazy(
    "Bunting Dipper Finch Lark Linnet Oriole Pipit Robin Siskin Thrush Warbler Wren"
)
# Emoji and several scripts need these two. Other invisible characters only disguise a name.
_JOINERS = "\u200c\u200d"

# ASCII, so that no two names look the same, and "any letter case" means one thing everywhere.
_USERNAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]*")
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_LOOKALIKES = str.maketrans("013457", "oieast")
_LABELS = {"bot", "guest", "ghost", "deleted"}
_LABELLED = re.compile(r"guest|ghostof|deletedplayer|(casual|steady|strong|harp)bot")


def random_name() -> str:
    """A name in the guest's language. From then on it is their own, as if they had typed it."""
    words = {"colour": secrets.choice(_COLOURS.split()), "bird": secrets.choice(_SONGBIRDS.split())}
    # Translators: A guest's name, such as "Amber Wren".
    return gettext("%(colour)s %(bird)s") % words


def clean_name(typed: str) -> str:
    """The name that someone meant, or a `Refusal`. It is still only text: escape it to show it."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        message = gettext("A name is 1 to %(most)s characters long.") % {"most": MAX_NAME_LENGTH}
        raise Refusal(422, "bad_name", message)
    shown = [unicodedata.category(letter) for letter in name if letter not in _JOINERS]
    if {"Cc", "Cf", "Cs"} & set(shown) or not any(kind[0] in "LNPS" for kind in shown):
        raise Refusal(
            422, "bad_name", gettext("A name cannot hold control or invisible characters.")
        )
    return name


def validate_username(name: str) -> None:
    if not _USERNAME.fullmatch(name):
        raise ValidationError(
            gettext("Use letters from A to Z, digits, and _ . or - after the first.")
        )
    as_read = name.translate(_LOOKALIKES)
    forms = (name, as_read, as_read.lower())
    words = {word.lower() for form in forms for word in _WORDS.findall(form)}
    if words & _LABELS or _LABELLED.match(re.sub("[^a-z]", "", as_read.lower())):
        raise ValidationError(gettext("That name could be taken for a bot, a ghost or a guest."))


USERNAME_VALIDATORS = [validate_username]
