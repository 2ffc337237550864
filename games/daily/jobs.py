from django.utils import timezone
from django_tasks import task

from games.daily.models import Attempt
from games.daily.settling import settle_attempts
from games.jobs import queues


@task(queue_name=queues.RESULTS)
def post_attempts(player_id: str) -> None:
    """Post the player's open attempts, each in its own transaction to prevent deadlocks."""
    settle_attempts(Attempt.objects.filter(player=player_id), timezone.now())
