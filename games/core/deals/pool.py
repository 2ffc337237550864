"""Secret deals, proven winnable and graded ahead of need."""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from games import engine
from games.core.deals.models import Deal, OpeningColumns, PooledDeal
from games.runtime.live.wakeups import Wakeup
from games.runtime.refusals import Refusal
from games.solver import GRADES
from games.solver.finding import HARD_BUT_FAIR, Find
from games.solver.sprints import Sprint, SprintGrade

arrivals = Wakeup("deals")
"""Announced whenever a deal enters the pool."""

SPRINT_KINDS: dict[str, SprintGrade] = {
    "sprint": "gentle",
    "sprint-medium": "medium",
    "sprint-hard": "hard",
}
KINDS: dict[str, Q] = {
    "sprint": Q(grade="gentle"),
    "gentle": Q(is_gentle=True),
    "fair": Q(is_fair=True),
    "sprint-medium": Q(grade="medium") & ~Q(opening=""),
    "sprint-hard": Q(grade="hard") & ~Q(opening=""),
    **{str(grade): Q(grade=grade, opening="") for grade in GRADES},
    HARD_BUT_FAIR: Q(grade="hard", is_fair=True),
}
"""Each kind of deal that the pool can be asked for, and which deals are of that kind.

Of those that are equally scarce, the first is made first.
"""
DEMAND_WINDOW = timedelta(minutes=5)
MOST_GROWTH = 50
"""However great the demand, the pool holds at most so many times its usual size."""
_COPIED = (
    "game",
    "grade",
    "is_fair",
    "is_gentle",
    "winning_line",
    *(field.name for field in OpeningColumns._meta.fields),
)


class Want(NamedTuple):
    """A kind of deal that the pool can be asked for."""

    game: str
    difficulty: str
    """One of `KINDS`."""
    spared: int = 0
    """How many such deals must be left for other people."""

    def stock(self) -> QuerySet[PooledDeal]:
        return PooledDeal.objects.filter(KINDS[self.difficulty], game=self.game)

    def is_in_stock(self) -> bool:
        return self.stock()[self.spared :].exists()


class NoDealReady(Refusal):
    def __init__(self, want: Want) -> None:
        super().__init__(
            429, "no_deal_ready", gettext("No proven deal is ready yet. Try again shortly.")
        )
        self.want = want


def take_deal(rules: engine.Rules, difficulty: str, *, sparingly: bool = False) -> Deal:
    """Move a deal out of the pool. Call this in the transaction that puts the deal to use.

    `sparingly` is for a caller who has had more than their share, and leaves half of the pool.
    """
    want = Want(rules.key, difficulty, settings.POOL_SIZE // 2 if sparingly else 0)
    # Gentle deals are dear, so they meet another want only when nothing else does.
    pooled = want.stock().select_for_update(skip_locked=True).order_by("is_gentle", "?").first()
    if pooled is None or (want.spared and not want.is_in_stock()):
        raise NoDealReady(want)
    pooled.delete()
    return Deal.objects.create(
        **{name: getattr(pooled, name) for name in _COPIED},
        seed=pooled.seed,
        is_secret=True,
        drawn_as=difficulty,
        drawn_at=timezone.now(),
    )


def put_back(deal: Deal) -> None:
    """Return a deal whose cards nobody saw. Its row stays secret, as it may be used again."""
    if deal.is_secret and deal.is_fair is not None:
        fields = {name: getattr(deal, name) for name in _COPIED}
        PooledDeal.objects.get_or_create(seed=deal.seed, defaults=fields)
        arrivals.announce()
    else:
        deal.publish()


def add_deal(game: str, found: Find) -> None:
    PooledDeal.objects.create(
        game=game,
        seed=found.seed,
        grade=found.proof.grade,
        is_fair=found.proof.wins > 0,
        is_gentle=found.is_gentle,
        winning_line=" ".join(map(str, found.proof.line)),
    )
    arrivals.announce()


def add_sprint(sprint: Sprint) -> None:
    win = " ".join(map(str, sprint.record.moves))
    PooledDeal.objects.create(is_fair=False, winning_line=win, **PooledDeal.sprint_columns(sprint))
    arrivals.announce()


def stock_levels() -> dict[Want, int]:
    """How many deals there are for each want. A gentle deal counts as that and nothing else."""
    stock = {Want(game, kind): 0 for kind in KINDS for game in engine.GAMES}
    counts = [
        Count("pk", filter=which & Q(is_gentle=kind == "gentle")) for kind, which in KINDS.items()
    ]
    games = PooledDeal.objects.filter(game__in=engine.GAMES).values_list("game")
    for game, *levels in games.annotate(**{f"kind_{n}": each for n, each in enumerate(counts)}):
        stock |= {Want(game, kind): level for kind, level in zip(KINDS, levels, strict=True)}
    return stock


def recent_demand(now: datetime) -> Counter[Want]:
    drawn = Deal.objects.filter(drawn_at__gte=now - DEMAND_WINDOW).values_list("game", "drawn_as")
    return Counter({Want(game, kind): count for game, kind, count in drawn.annotate(Count("pk"))})


def scarcest(demand: Counter[Want] | None = None) -> Want | None:
    """The kind of deal that is furthest below its level, or None if the pool is full.

    A kind's level is the pool's usual size, plus its recent `demand`.
    """
    if not (usual := settings.POOL_SIZE):
        return None
    stock, demand = stock_levels(), demand or Counter()

    def fullness(want: Want) -> float:
        if want.difficulty == HARD_BUT_FAIR:
            return stock[want]  # Only a daily asks for it, so one is enough.
        return stock[want] / min(usual + demand[want], usual * MOST_GROWTH)

    want = min(stock, key=fullness)
    return want if fullness(want) < 1 else None
