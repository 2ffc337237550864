"""Seeds, and the shuffle that turns one into an order of cards."""

import re
import secrets
from collections.abc import Iterable
from hashlib import sha256

from games.engine.cards import Card
from games.engine.errors import BadSeed, quoted
from games.engine.words import gettext

_SEED = re.compile(r"[a-z0-9-]{1,64}")
# No vowels, so no words; and nothing that is easily misread.
_EASY_TO_TYPE = "23456789bcdfghjkmnpqrstvwxz"


def clean_seed(typed: str) -> str:
    """The seed that someone meant by `typed`."""
    seed = typed.strip().lower()
    if not _SEED.fullmatch(seed):
        message = gettext("A seed is 1 to 64 letters, digits and hyphens, unlike %(typed)s.")
        raise BadSeed(message % {"typed": quoted(typed)})
    return seed


def random_seed() -> str:
    """A short public seed, for practice."""
    return "".join(secrets.choice(_EASY_TO_TYPE) for _ in range(8))


def secret_seed() -> str:
    """A seed that cannot be found from its commitment or from the cards that show."""
    return secrets.token_hex(16)


def commitment(seed: str) -> str:
    return sha256(f"commit:{seed}".encode()).hexdigest()


def shuffle(cards: Iterable[Card], seed: str, number: int) -> tuple[Card, ...]:
    """Shuffle `number` of a seed: 0 is the deal, and 1 is the first redeal."""
    met: set[str] = set()
    keyed = []
    for card in cards:
        copy = int(card.face in met)
        met.add(card.face)
        keyed.append((sha256(f"{seed}:{number}:{card.face}:{copy}".encode()).digest(), card))
    return tuple(card for _, card in sorted(keyed))
