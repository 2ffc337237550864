"""Secret deals, proven winnable and graded ahead of need."""

from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, QuerySet
from django.utils.translation import gettext

from games import engine
from games.deals.models import Deal, PooledDeal
from games.live.wakeups import Wakeup
from games.refusals import Refusal
from games.solver import GRADES, Certificate

arrivals = Wakeup("deals")
"""Announced whenever a deal enters the pool."""


class Want(NamedTuple):
    """A kind of deal that the pool can be asked for."""

    game: str
    difficulty: str
    spared: int = 0
    """How many such deals must be left for other people."""

    def stock(self) -> QuerySet[PooledDeal]:
        deals = PooledDeal.objects.filter(game=self.game)
        if self.difficulty == "fair":
            return deals.filter(is_fair=True)
        return deals.filter(grade=self.difficulty)

    def is_in_stock(self) -> bool:
        return self.stock()[self.spared :].exists()

    def is_met_by(self, proof: Certificate) -> bool:
        return proof.wins > 0 if self.difficulty == "fair" else proof.grade == self.difficulty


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
    pooled = want.stock().select_for_update(skip_locked=True).order_by("?").first()
    if pooled is None or (want.spared and not want.is_in_stock()):
        raise NoDealReady(want)
    pooled.delete()
    return Deal.objects.create(
        game=pooled.game,
        seed=pooled.seed,
        is_secret=True,
        grade=pooled.grade,
        winning_line=pooled.winning_line,
        is_fair=pooled.is_fair,
    )


def put_back(deal: Deal) -> None:
    """Return a deal whose cards nobody saw. Its row stays secret, as it may be used again."""
    if deal.is_secret and deal.is_fair is not None:
        fields = {
            name: getattr(deal, name) for name in ("game", "grade", "is_fair", "winning_line")
        }
        PooledDeal.objects.get_or_create(seed=deal.seed, defaults=fields)
        arrivals.announce()
    else:
        deal.publish()


def offer_deal(want: Want, seed: str, proof: Certificate) -> None:
    """Keep a proven deal if it is the kind wanted, or if its own grade is short."""
    if want.is_met_by(proof) or Want(want.game, proof.grade).stock().count() < settings.POOL_SIZE:
        PooledDeal.objects.create(
            game=want.game,
            seed=seed,
            grade=proof.grade,
            is_fair=proof.wins > 0,
            winning_line=" ".join(map(str, proof.line)),
        )
        arrivals.announce()


def stock_levels() -> dict[Want, int]:
    """How many deals would meet each want: first a fair deal of every game, then each grade."""
    stock = {Want(game, kind): 0 for kind in ("fair", *GRADES) for game in engine.GAMES}
    kinds = PooledDeal.objects.values_list("game", "grade", "is_fair").annotate(Count("pk"))
    for game, grade, is_fair, count in kinds.filter(game__in=engine.GAMES):
        stock[Want(game, grade)] += count
        stock[Want(game, "fair")] += count * is_fair
    return stock


def scarcest() -> Want | None:
    """The kind of deal that the pool has fewest of, or None if the pool is full."""
    if not settings.POOL_SIZE:
        return None
    stock = stock_levels()
    want = min(stock, key=stock.__getitem__)
    return want if stock[want] < settings.POOL_SIZE else None
