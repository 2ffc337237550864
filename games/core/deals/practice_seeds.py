"""The public, proven seeds that practice offers by grade."""

import secrets
from functools import cache

from django.conf import settings

from games.engine import Rules, random_seed
from games.solver.practice import read_seeds


@cache
def _entries(rules: Rules) -> dict[str, tuple[str, bool]]:
    entries = read_seeds(settings.SEEDS_DIR, rules)
    return {entry.seed: (entry.grade, entry.gentle) for entry in entries}


@cache
def grades(rules: Rules) -> dict[str, str]:
    return {seed: grade for seed, (grade, _) in _entries(rules).items()}


@cache
def difficulties(rules: Rules) -> dict[str, str]:
    """What each seed is offered as: `gentle`, or else its grade."""
    entries = _entries(rules).items()
    return {seed: "gentle" if is_gentle else grade for seed, (grade, is_gentle) in entries}


def pick_seed(rules: Rules, difficulty: str | None) -> str:
    """A winnable seed of `difficulty`, or without one any deal at all."""
    if difficulty is None:
        return random_seed()
    return secrets.choice([seed for seed, its in difficulties(rules).items() if its == difficulty])
