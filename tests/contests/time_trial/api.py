from django.db import transaction
from games.time_trial.contest import TimeTrial
from ninja import Router

from games.core.deals.pool import take_deal
from games.core.plays.services import create_play
from games.core.terms.values import Terms
from games.players.http_auth import AS_PLAYER, caller

router = Router(tags=["Time trials"])


@router.post("/time-trials", auth=AS_PLAYER)
def begin_time_trial(request, terms: Terms):
    with transaction.atomic():
        deal = take_deal(terms.rules, terms.difficulty)
        return {"id": create_play(caller(request), deal, TimeTrial.kind, terms=terms).id}
