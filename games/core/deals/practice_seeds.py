"""The public, proven seeds that practice offers by grade."""

import secrets
from functools import cache

from django.conf import settings
from msgspec.structs import replace

from games.engine import Rules, random_seed
from games.solver.practice import PracticeSeed, read_seeds


@cache
def _entries(rules: Rules) -> list[PracticeSeed]:
    """Their winning lines are dropped, as they would be most of the memory."""
    return [replace(entry, moves=()) for entry in read_seeds(settings.SEEDS_DIR, rules)]


@cache
def grades(rules: Rules) -> dict[str, str]:
    return {entry.seed: entry.grade for entry in _entries(rules)}


@cache
def difficulties(rules: Rules) -> dict[str, str]:
    """What each seed is offered as: `gentle`, or else its grade."""
    return {entry.seed: "gentle" if entry.gentle else entry.grade for entry in _entries(rules)}


def pick_seed(rules: Rules, difficulty: str | None) -> str:
    """A winnable seed of `difficulty`, or without one any deal at all."""
    if difficulty is None:
        return random_seed()
    if difficulty == "fair":
        return secrets.choice([entry.seed for entry in _entries(rules) if entry.wins])
    return secrets.choice([seed for seed, its in difficulties(rules).items() if its == difficulty])
