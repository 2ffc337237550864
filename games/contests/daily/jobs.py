from django_tasks import task

from games.contests.daily.models import Daily
from games.contests.daily.par import par_of
from games.runtime.jobs import queues


@task(queue_name=queues.BOTS)
def set_par(daily_id: int) -> None:
    unplayed = Daily.objects.filter(pk=daily_id, par_home=None)
    if daily := unplayed.select_related("deal").first():
        par = par_of(daily.deal.rules, daily.deal.seed)
        unplayed.update(par_home=par.home, par_time_ms=par.time_ms)
