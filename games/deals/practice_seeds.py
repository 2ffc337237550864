"""The public, proven seeds that practice offers by grade."""

import secrets
from functools import cache

from django.conf import settings

from games.engine import Rules, random_seed
from games.solver.practice import read_seeds


@cache
def grades(rules: Rules) -> dict[str, str]:
    return {entry.seed: entry.grade for entry in read_seeds(settings.SEEDS_DIR, rules)}


def pick_seed(rules: Rules, grade: str | None) -> str:
    """A winnable seed of `grade`, or without one any deal at all."""
    if grade is None:
        return random_seed()
    return secrets.choice([seed for seed, its in grades(rules).items() if its == grade])
