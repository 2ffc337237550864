"""Seeds, and the shuffle that turns one into an order of cards."""

import re
import secrets
from collections.abc import Iterable
from hashlib import sha256

from games.engine.cards import Card
from games.engine.errors import BadSeed, quoted
from games.engine.words import gettext

_SEED = re.compile(r"[a-z0-9-]{1,64}")
# These omit vowels, so that a seed never spells a word, and characters that are easily misread.
_EASY_TO_TYPE = "23456789bcdfghjkmnpqrstvwxz"


def clean_seed(typed: str) -> str:
    """`typed` in lower case, without surrounding space. Raises `BadSeed` if it is not a seed."""
    seed = typed.strip().lower()
    if not _SEED.fullmatch(seed):
        message = gettext("A seed is 1 to 64 letters, digits and hyphens, unlike %(typed)s.")
        raise BadSeed(message % {"typed": quoted(typed)})
    return seed


def random_seed() -> str:
    """A short public seed, for practice."""
    return "".join(secrets.choice(_EASY_TO_TYPE) for _ in range(8))


def secret_seed() -> str:
    """A seed too long to be guessed from its commitment or from the face-up cards."""
    return secrets.token_hex(16)


def commitment(seed: str) -> str:
    """A hash that is shown while a seed is secret, so that players can check the seed later."""
    return sha256(f"commit:{seed}".encode()).hexdigest()


def shuffle(cards: Iterable[Card], seed: str, number: int) -> tuple[Card, ...]:
    """`cards` in the order of the seed's shuffle `number`: 0 is the deal, 1 the first redeal."""
    met: set[str] = set()
    keyed = []
    for card in cards:
        copy = int(card.face in met)
        met.add(card.face)
        keyed.append((sha256(f"{seed}:{number}:{card.face}:{copy}".encode()).digest(), card))
    return tuple(card for _, card in sorted(keyed))
