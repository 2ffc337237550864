from django.utils import timezone
from django_tasks import task

from games.contests.daily.models import Attempt, Daily
from games.contests.daily.par import par_of
from games.contests.daily.settling import settle_attempts
from games.runtime.jobs import queues


@task(queue_name=queues.RESULTS)
def post_attempts(player_id: str) -> None:
    """Post the player's newest open attempts at once. Housekeeping posts any others."""
    attempts = Attempt.objects.filter(player=player_id, is_open=True)
    settle_attempts(attempts.order_by("-pk"), timezone.now())


@task(queue_name=queues.BOTS)
def set_par(daily_id: int) -> None:
    unplayed = Daily.objects.filter(pk=daily_id, par_home=None)
    if daily := unplayed.select_related("deal").first():
        par = par_of(daily.deal.rules, daily.deal.seed)
        unplayed.update(par_home=par.home, par_time_ms=par.time_ms)
