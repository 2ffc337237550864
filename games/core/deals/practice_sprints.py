"""The public sprints that practice offers."""

import secrets
from functools import cache

from django.conf import settings

from games.core.deals.models import Deal
from games.engine import Rules
from games.solver.practice import PracticeSprint, read_sprints
from games.solver.sprints import Sprint, SprintGrade


@cache
def _entries(rules: Rules) -> dict[str, PracticeSprint]:
    return {entry.seed: entry for entry in read_sprints(settings.SEEDS_DIR, rules)}


def pick_sprint(rules: Rules, grade: SprintGrade) -> str:
    """The seed of one of them."""
    return secrets.choice([seed for seed, entry in _entries(rules).items() if entry.grade == grade])


def public_sprints(rules: Rules, grade: SprintGrade, most: int | None = None) -> list[Sprint]:
    graded = [entry for entry in _entries(rules).values() if entry.grade == grade]
    return [entry.sprint() for entry in graded[:most]]


def public_sprint(rules: Rules, seed: str) -> Deal | None:
    """That sprint, as a deal that is not saved yet."""
    entry = _entries(rules).get(seed)
    return Deal(**Deal.sprint_columns(entry.sprint())) if entry else None


def is_public_sprint(deal: Deal) -> bool:
    entry = _entries(deal.rules).get(deal.seed)
    return entry is not None and " ".join(entry.moves[: entry.opening]) == deal.opening
