from collections.abc import Callable
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext
from ninja import Router

from games.contests.clubs.models import find_club
from games.contests.tournaments.models import find_tournament
from games.core.plays.reading import find_play
from games.features.moderation import services
from games.features.moderation.schemas import DecisionOut, ReportIn, ReportOut
from games.players.activity_news import activity_changed
from games.players.finding import find_account
from games.players.http_auth import AS_PLAYER, caller
from games.runtime.live.limits import Limit
from games.runtime.refusals import NotFound, Refusal, answers

router = Router(tags=["People"], auth=AS_PLAYER)

REPORTS = Limit("reports", 10, seconds=3600)
REPORTS_A_NETWORK = Limit("reports-from-your-network", 60, seconds=3600)
SEEN = Limit("decisions-seen", 60)
_FINDERS: dict[str, Callable[[str], Any]] = {
    "player": find_account,
    "play": find_play,
    "tournament": find_tournament,
    "club": find_club,
}


@router.post("/reports", response=answers(ReportOut))
def send_report(request: HttpRequest, body: ReportIn) -> ReportOut:
    """Report a player, a result, a tournament or a club. Nobody is told who did."""
    named = [(find, key) for name, find in _FINDERS.items() if (key := getattr(body, name))]
    if len(named) != 1:
        raise Refusal(422, "invalid", gettext("Give one player, play, tournament or club."))
    REPORTS.spend(caller(request).id)
    REPORTS_A_NETWORK.spend_from(request)
    [(find, key)] = named
    subject = find(key)
    return ReportOut(id=services.report(caller(request), subject, body.reason, body.note).pk)


@router.post("/me/decisions/{slug:number}/seen", response=answers(DecisionOut))
def mark_decision_seen(request: HttpRequest, number: str) -> DecisionOut:
    """Take a moderator's decision off your activity."""
    player = caller(request)
    SEEN.spend(player.id)
    for decision in player.decisions.exclude(outcome="dismiss"):
        if str(decision.pk) == number:
            player.decisions.filter(pk=decision.pk).update(is_unseen=False)
            activity_changed(player.id)
            return DecisionOut.of(decision)
    raise NotFound(gettext("There is no such decision."))
