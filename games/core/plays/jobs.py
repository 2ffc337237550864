from django_tasks import task

from games.core.plays.contests import CONTESTS
from games.core.plays.models import Play
from games.core.plays.pace import flag_if_too_fast
from games.runtime.jobs import queues


@task(queue_name=queues.RESULTS)
def settle_ending(kind: str, room: str) -> None:
    """Tell a contest that one of its plays has ended."""
    CONTESTS[kind].play_ended(room)


@task(queue_name=queues.RESULTS)
def check_pace(room: str) -> None:
    """Flag each of a room's plays that was too fast for a person."""
    for play in Play.objects.filter(room=room):
        flag_if_too_fast(play)
