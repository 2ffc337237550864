"""What a guest is called."""

import secrets
import unicodedata

from games.refusals import Refusal

MAX_NAME_LENGTH = 40

_COLOURS = "Amber Azure Copper Coral Golden Hazel Indigo Ivory Jade Ruby Scarlet Silver"
_SONGBIRDS = "Bunting Dipper Finch Lark Linnet Oriole Pipit Robin Siskin Thrush Warbler Wren"
# Emoji and several scripts need these two. Other invisible characters only disguise a name.
_JOINERS = "\u200c\u200d"


def random_name() -> str:
    return f"{secrets.choice(_COLOURS.split())} {secrets.choice(_SONGBIRDS.split())}"


def clean_name(typed: str) -> str:
    """The name that someone meant, or a `Refusal`. It is still only text: escape it to show it."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise Refusal(422, "bad_name", f"A name is 1 to {MAX_NAME_LENGTH} characters long.")
    shown = [unicodedata.category(letter) for letter in name if letter not in _JOINERS]
    if {"Cc", "Cf", "Cs"} & set(shown) or not any(kind[0] in "LNPS" for kind in shown):
        raise Refusal(422, "bad_name", "A name cannot hold control or invisible characters.")
    return name
