from django_tasks import task

from games.contests.clubs.models import Season
from games.contests.tournaments import scoring
from games.contests.tournaments.changes import changing
from games.contests.tournaments.models import Entrant
from games.core.plays.models import Play
from games.core.plays.pace import flag_if_too_fast
from games.core.plays.reading import news_of
from games.runtime.jobs import queues
from games.runtime.live.hub import hub

PLAYS_A_RUN = 100
TOURNAMENTS_A_RUN = 20
PLACES_CHECKED = 10


@task(queue_name=queues.RESULTS)
def announce_endings(play_ids: list[str]) -> None:
    """Send the last state of some plays that were ended from outside, and enqueue the rest."""
    for play in Play.objects.filter(pk__in=play_ids[:PLAYS_A_RUN]).select_related("deal"):
        if hub.has_audience(play.room):
            hub.publish_from_thread(play.room, *news_of([play]))
    if rest := play_ids[PLAYS_A_RUN:]:
        announce_endings.enqueue(rest)


@task(queue_name=queues.RESULTS)
def check_leaders_pace(round_id: int) -> None:
    leaders = Play.objects.filter(in_round__round=round_id, in_round__place__lte=PLACES_CHECKED)
    for play in leaders.filter(scripted=None)[:PLACES_CHECKED]:
        flag_if_too_fast(play)


@task(queue_name=queues.RESULTS)
def post_league(season_id: int) -> None:
    if season := Season.objects.filter(pk=season_id).first():
        scoring.post_league(season)


@task(queue_name=queues.RESULTS)
def post_player_again(player_id: str, after: int = 0) -> None:
    """Bring some of a player's standings up to date, and enqueue this again for the rest."""
    entries = Entrant.objects.filter(player=player_id, pk__gt=after).order_by("pk")
    some = list(entries.values_list("pk", "tournament", "tournament__season")[:TOURNAMENTS_A_RUN])
    for _, tournament_id, _ in some:
        with changing(tournament_id) as change:
            scoring.post_standings(change, player_id)
    for season_id in {season_id for *_, season_id in some if season_id}:
        post_league.enqueue(season_id)
    if len(some) == TOURNAMENTS_A_RUN:
        post_player_again.enqueue(player_id, some[-1][0])
