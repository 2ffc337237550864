"""Named sets of terms. Whatever a set leaves out has its default from `Terms`."""

from typing import TypedDict

from games.core.terms.categories import Length
from games.core.terms.values import Boards, Difficulty

_IDLE_LIMIT = 60


class Preset(TypedDict, total=False):
    boards: Boards
    safe_undo: bool
    idle_limit: int
    difficulty: Difficulty


RATED: dict[Length, Preset] = {
    "full": {"boards": "veiled"},
    "sprint": {"boards": "veiled", "safe_undo": True},
}
"""What a rated race must have."""

QUICK_MATCH: dict[Length, Preset] = {
    "full": RATED["full"],
    "sprint": {**RATED["sprint"], "idle_limit": _IDLE_LIMIT},
}

SITE_TOURNAMENT = QUICK_MATCH["sprint"]

ON_PAGES: dict[str, Preset] = {
    "race": {"difficulty": "gentle", "idle_limit": _IDLE_LIMIT},
    "tournament": {**SITE_TOURNAMENT, "difficulty": "gentle"},
}
"""What the pages' forms start with. Invitations and races against bots use a race's."""
