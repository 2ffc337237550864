from django.utils import timezone
from django_tasks import task

from games.daily.models import Attempt
from games.daily.settling import settle_attempts
from games.jobs import queues


@task(queue_name=queues.RESULTS)
def post_attempts(player_id: str) -> None:
    """Post the player's newest open attempts at once. Housekeeping posts any others."""
    attempts = Attempt.objects.filter(player=player_id, is_open=True)
    settle_attempts(attempts.order_by("-pk"), timezone.now())
