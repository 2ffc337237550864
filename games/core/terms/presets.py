"""Named sets of terms. Whatever a set leaves out has its default from `Terms`."""

from typing import TypedDict

from games.core.terms.categories import Length
from games.core.terms.values import Boards, Difficulty, Terms

_IDLE_LIMIT = 60


class Preset(TypedDict, total=False):
    boards: Boards
    safe_undo: bool
    allowance: bool
    idle_limit: int
    difficulty: Difficulty


RATED: Preset = {"boards": "veiled", "safe_undo": True, "allowance": True}
"""What a rated race must have."""

PUBLIC_DEAL: Preset = {"boards": "open", "safe_undo": False}
"""The defaults where anyone can look the cards up, so that there is nothing to hide."""

QUICK_MATCH: dict[Length, Preset] = {"full": RATED, "sprint": {**RATED, "idle_limit": _IDLE_LIMIT}}
SITE_TOURNAMENT = QUICK_MATCH["sprint"]

ON_PAGES: Preset = {"difficulty": "gentle", "idle_limit": _IDLE_LIMIT}
"""Where the pages' forms differ from the defaults."""


def on_a_secret_deal(terms: Terms) -> Terms:
    """The terms that follow a race on a typed seed, now that there is something to hide."""
    return terms.model_copy(update={key: Terms.model_fields[key].default for key in PUBLIC_DEAL})


def on_a_typed_seed(terms: Terms) -> Terms:
    left_out = {
        key: value for key, value in PUBLIC_DEAL.items() if key not in terms.model_fields_set
    }
    return terms.model_copy(update=left_out)
