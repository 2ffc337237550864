"""Translating the engine's messages, though the engine cannot import Django."""

from collections.abc import Callable


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogues. Whoever shows it translates it."""
    return message


_translate: Callable[[str], str] = gettext_noop


def gettext(message: str) -> str:
    return _translate(message)


def translate_with(translate: Callable[[str], str]) -> None:
    """The site passes Django's `gettext`. Used as a library, the engine speaks English."""
    global _translate
    _translate = translate
