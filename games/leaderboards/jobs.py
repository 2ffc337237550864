from django_tasks import task

from games.jobs import queues
from games.leaderboards.models import Entry
from games.leaderboards.posting import post


@task(queue_name=queues.RESULTS)
def leave_every_leaderboard(player_id: str) -> None:
    """Each has its own transaction, as locking many leaderboards at once could deadlock."""
    entries = Entry.objects.filter(player=player_id)
    for leaderboard_id in list(entries.values_list("leaderboard", flat=True)):
        post(leaderboard_id, player_id, None)
