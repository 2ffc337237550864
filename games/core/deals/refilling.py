"""Making deals for the pool. The search runs in a worker process."""

import time
from datetime import datetime
from functools import partial

from django.conf import settings

from games import engine
from games.core.deals.models import Deal
from games.core.deals.pool import SPRINT_KINDS, Want, add_deal, add_sprint, recent_demand, scarcest
from games.runtime.jobs import queues
from games.runtime.jobs.claims import in_queue
from games.runtime.live import housekeeping, workers
from games.solver.finding import try_secret_seeds, try_secret_sprints

SECONDS_BETWEEN_READINGS_OF_DEMAND = 10


def top_up_pool(now: datetime) -> None:
    """Fill the pool for a while, but give way to deals that somebody is waiting for."""
    demand, until = recent_demand(now), time.monotonic() + SECONDS_BETWEEN_READINGS_OF_DEMAND
    while not (housekeeping.stopping.is_set() or in_queue(queues.DEALS).exists()):
        if time.monotonic() > until or (want := scarcest(demand)) is None:
            return
        try_for(want)


def try_for(want: Want) -> None:
    """Search for a moment, and add such a deal to the pool if one is found."""
    rules = engine.rules_for(want.game)
    if grade := SPRINT_KINDS.get(want.difficulty):
        if sprint := workers.dealing.ask(partial(try_secret_sprints, rules, grade)):
            add_sprint(sprint)
    elif found := workers.dealing.ask(partial(try_secret_seeds, rules, want.difficulty)):
        add_deal(want.game, found)


def stock_first_deals() -> None:
    """Give a new site a gentle sprint and deal of each game, so that no first race waits."""
    if not settings.POOL_SIZE or Deal.objects.filter(drawn_at__isnull=False).exists():
        return
    for want in (Want(game, kind) for kind in ("sprint", "gentle") for game in engine.GAMES):
        while not want.is_in_stock():
            try_for(want)
