from django_tasks import task

from games.jobs import queues
from games.plays.contests import CONTESTS


@task(queue_name=queues.RESULTS)
def settle_ending(kind: str, room: str) -> None:
    """Tell a contest that one of its plays has ended."""
    CONTESTS[kind].play_ended(room)
