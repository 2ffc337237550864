from django_tasks import task

from games.contests.clubs.models import Season
from games.contests.tournaments import scoring
from games.core.plays.models import Play
from games.core.plays.pace import flag_if_too_fast
from games.runtime.jobs import queues

PLACES_CHECKED = 10


@task(queue_name=queues.RESULTS)
def check_leaders_pace(round_id: int) -> None:
    leaders = Play.objects.filter(in_round__round=round_id, in_round__place__lte=PLACES_CHECKED)
    for play in leaders.filter(scripted=None)[:PLACES_CHECKED]:
        flag_if_too_fast(play)


@task(queue_name=queues.RESULTS)
def post_league(season_id: int) -> None:
    if season := Season.objects.filter(pk=season_id).first():
        scoring.post_league(season)
