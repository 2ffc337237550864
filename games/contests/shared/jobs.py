from django_tasks import task

from games.core.plays.models import Play
from games.core.plays.reading import news_of
from games.runtime.jobs import queues
from games.runtime.live.hub import hub

PLAYS_A_RUN = 100


@task(queue_name=queues.RESULTS)
def announce_endings(play_ids: list[str]) -> None:
    """Send the last state of some plays that were ended from outside, and enqueue the rest."""
    for play in Play.objects.filter(pk__in=play_ids[:PLAYS_A_RUN]).select_related("deal"):
        if hub.has_audience(play.room):
            hub.publish_from_thread(play.room, *news_of([play]))
    if rest := play_ids[PLAYS_A_RUN:]:
        announce_endings.enqueue(rest)
