from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy
from ninja import Router

from games.live.limits import Limit
from games.moderation import services
from games.moderation.schemas import DecisionOut, ReportIn, ReportOut
from games.players.activity_news import activity_changed
from games.players.finding import find_account
from games.players.http_auth import AS_PLAYER, caller
from games.plays.reading import find_play
from games.refusals import NotFound, Refusal, answers

router = Router(tags=["People"], auth=AS_PLAYER)

_TOO_MANY = gettext_lazy("That is too many reports.")
REPORTS = Limit("reports", 10, seconds=3600, refusal=_TOO_MANY)
REPORTS_A_NETWORK = Limit("reports-from-your-network", 60, seconds=3600, refusal=_TOO_MANY)
SEEN = Limit("decisions-seen", 60)


@router.post("/reports", response=answers(ReportOut))
def send_report(request: HttpRequest, body: ReportIn) -> ReportOut:
    """Report a player or a result to the moderators. The player is not told who did."""
    if bool(body.player) == bool(body.play):
        raise Refusal(422, "invalid", gettext("Give either a player or a play."))
    REPORTS.spend(caller(request).id)
    REPORTS_A_NETWORK.spend_from(request)
    subject = find_play(body.play) if body.play else find_account(body.player or "")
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
