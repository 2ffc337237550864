from django_tasks import task

from games.jobs import queues
from games.plays.contests import CONTESTS
from games.plays.models import Play
from games.plays.pace import flag_if_too_fast


@task(queue_name=queues.RESULTS)
def settle_ending(kind: str, room: str) -> None:
    """Tell a contest that one of its plays has ended."""
    CONTESTS[kind].play_ended(room)


@task(queue_name=queues.RESULTS)
def check_pace(room: str) -> None:
    """Flag each of a room's plays that was too fast for a person."""
    for play in Play.objects.filter(room=room):
        flag_if_too_fast(play)
