"""A game at one length. Ratings and the queue for a quick match are kept for each."""

from typing import Literal, NamedTuple, get_args

from django.urls import reverse
from django.utils.translation import gettext

from games.engine import GAMES, Rules
from games.engine.errors import quoted
from games.runtime.refusals import Refusal

Length = Literal["full", "sprint"]


class Category(NamedTuple):
    rules: Rules
    length: Length = "full"

    @classmethod
    def of(cls, rules: Rules, typed_length: str | None) -> "Category":
        """The category that an address names with its `?length=`."""
        length = (typed_length or "").strip().lower() or "full"
        for category in CATEGORIES.values():
            if category == (rules, length):
                return category
        message = gettext("The length must be full or sprint, not %(given)s.")
        raise Refusal(422, "bad_length", message % {"given": quoted(typed_length)})

    @property
    def is_sprint(self) -> bool:
        return self.length == "sprint"

    @property
    def key(self) -> str:
        """What tables store in their `game` column. For a full game it is the game's own key."""
        return f"{self.rules.key}-sprint" if self.is_sprint else self.rules.key

    @property
    def title(self) -> str:
        game = gettext(self.rules.title)
        return gettext("%(game)s sprint") % {"game": game} if self.is_sprint else game

    @property
    def query(self) -> str:
        return "?length=sprint" if self.is_sprint else ""

    @property
    def ratings_page(self) -> str:
        return reverse("ratings", args=[self.rules.key]) + self.query


CATEGORIES = {
    (category := Category(rules, length)).key: category
    for rules in GAMES.values()
    for length in get_args(Length)
}
