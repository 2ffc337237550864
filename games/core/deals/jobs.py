from django_tasks import task

from games.core.deals.pool import Want
from games.core.deals.refilling import try_for
from games.runtime.jobs import queues
from games.runtime.jobs.claims import in_queue


@task(queue_name=queues.DEALS)
def make_deal(game: str, difficulty: str, spared: int = 0) -> None:
    """Search until the pool has such a deal. Kinds that are wanted at once take turns."""
    want = Want(game, difficulty, spared)
    while not want.is_in_stock():
        try_for(want)
        if in_queue(queues.DEALS)[1:].exists():
            make_deal.enqueue(*want)
            return
