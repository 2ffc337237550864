from django.db import transaction
from django_tasks import task

from games.core.deals.models import Deal
from games.core.plays.contests import CONTESTS
from games.core.plays.models import Play
from games.runtime.jobs import queues
from games.runtime.unprotected import unprotected

PLAYS_A_RUN = 25
MOVES_A_RUN = 5000


@task(queue_name=queues.RESULTS)
def erase_player(player_id: str) -> None:
    """Delete some of a deleted account's plays, and enqueue this again for the rest."""
    kept = [kind for kind, contest in CONTESTS.items() if contest.keeps_plays]
    plays = Play.objects.filter(player=player_id).exclude(kind__in=kept).order_by("-created_at")
    deals, moves = {}, 0
    for play_id, deal_id, seq in plays.values_list("pk", "deal", "seq")[:PLAYS_A_RUN]:
        if moves < MOVES_A_RUN:
            deals[play_id], moves = deal_id, moves + seq
    if deals:
        with transaction.atomic():
            Play.objects.filter(pk__in=deals).delete()
            unprotected(Deal.objects.filter(pk__in=deals.values())).delete()
            erase_player.enqueue(player_id)
