from django_tasks import task

from games.deals.pool import Want
from games.deals.refilling import try_a_seed
from games.jobs import queues


@task(queue_name=queues.DEALS)
def make_deal(game: str, difficulty: str) -> None:
    """Search until the pool has such a deal."""
    want = Want(game, difficulty)
    while not want.stock().exists():
        try_a_seed(want)
