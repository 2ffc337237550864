"""The names that the site makes for bots, ghosts and deleted players.

They are stored as parts and put into words when shown, so that each reader gets their own language.
"""

from collections.abc import Callable

from django.utils.translation import gettext_noop
from pydantic import BaseModel, Field

BOT_NAMES = {
    "sleepy": gettext_noop("Sleepy bot"),
    "novice": gettext_noop("Novice bot"),
    "learner": gettext_noop("Learner bot"),
    "patient": gettext_noop("Patient bot"),
    "casual": gettext_noop("Casual bot"),
    "steady": gettext_noop("Steady bot"),
    "strong": gettext_noop("Strong bot"),
    "expert": gettext_noop("Expert bot"),
}
# Translators: The second or a later bot of one strength in a race, as in "Casual bot 2".
_NUMBERED = gettext_noop("%(bot)s %(number)s")
# Translators: A recorded game that is replayed as an opponent.
_GHOST = gettext_noop("Ghost of %(name)s")
_DELETED = gettext_noop("Deleted player")
_GHOST_OF_DELETED = gettext_noop("Ghost of a deleted player")


class Naming(BaseModel):
    """The parts of a name that the site made. A ghost has those of the player that it replays."""

    strength: str | None = Field(description="Of a bot, or of the bot that a ghost replays.")
    number: int | None = Field(description="From 2, if a race has several bots of that strength.")
    ghost_of: str | None = Field(description="The name of the person that a ghost replays.")
    deleted: bool = Field(description="Whether the player, or the one replayed, was deleted.")

    def in_words(self, translate: Callable[[str], str], *, is_ghost: bool) -> str:
        if self.deleted:
            return translate(_GHOST_OF_DELETED if is_ghost else _DELETED)
        name = translate(BOT_NAMES[self.strength]) if self.strength else self.ghost_of or ""
        if self.number:
            name = translate(_NUMBERED) % {"bot": name, "number": self.number}
        return translate(_GHOST) % {"name": name} if is_ghost else name
