"""Making deals for the pool. The search runs in a worker process."""

from datetime import datetime
from functools import partial

from games import engine
from games.deals.pool import Want, offer_deal, scarcest
from games.jobs import queues
from games.jobs.claims import in_queue
from games.live import housekeeping, workers
from games.solver import certify

SEARCH_SECONDS = 2


def top_up_pool(now: datetime) -> None:
    """Fill the pool, but give way to deals that somebody is waiting for."""
    while not (housekeeping.stopping.is_set() or in_queue(queues.DEALS).exists()):
        if (want := scarcest()) is None:
            return
        try_a_seed(want)


def try_a_seed(want: Want) -> None:
    """Grade one random deal, and keep it if the pool has a use for it."""
    rules, seed = engine.rules_for(want.game), engine.secret_seed()
    # A deal that no fair player wins is graded hard, so a search helps only if that is wanted.
    seconds = SEARCH_SECONDS if want.difficulty == "hard" else 0
    if proof := workers.dealing.ask(partial(certify, rules, seed, seconds=seconds)):
        offer_deal(want, seed, proof)
