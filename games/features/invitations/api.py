from django.http import HttpRequest
from ninja import Router

from games.contests.races.api import count_a_race
from games.features.invitations import services
from games.features.invitations.schemas import AcceptedOut, InvitationIn, InvitationOut
from games.features.invitations.sending import invite
from games.players.finding import find_other_account
from games.players.http_auth import AS_PLAYER, caller
from games.runtime.live.limits import Limit
from games.runtime.refusals import answers

router = Router(tags=["Invitations"], auth=AS_PLAYER, by_alias=True)

INVITATIONS = Limit("invitations", 30)
ANSWERS = Limit("answers-to-invitations", 120)


@router.post("/invitations", response=answers(InvitationOut))
def send_invitation(request: HttpRequest, body: InvitationIn) -> InvitationOut:
    """Invite an account to a race of two. The invitation stays open for a day.

    At any time it stays for `open_for`, and has its race at once, which you can play first.
    """
    sender = caller(request)
    INVITATIONS.spend(sender.id)
    if body.start == "any_time":
        count_a_race(request)
    receiver, seed = find_other_account(sender, body.to), str(body.seed or "")
    return InvitationOut.of(invite(sender, receiver, body, rated=body.rated, seed=seed))


@router.get("/invitations/{slug:invitation_id}", response=answers(InvitationOut))
def get_invitation(request: HttpRequest, invitation_id: str) -> InvitationOut:
    """An invitation to you or from you, in any state."""
    return InvitationOut.of(services.find_invitation(invitation_id, caller(request)))


@router.post("/invitations/{slug:invitation_id}/accept", response=answers(AcceptedOut))
def accept_invitation(request: HttpRequest, invitation_id: str) -> AcceptedOut:
    """Seat both of you in a race. Repeating this gives the same race."""
    count_a_race(request)
    seat = services.accept(invitation_id, caller(request))
    return AcceptedOut(race=seat.race_id, play=seat.play_id)


@router.post("/invitations/{slug:invitation_id}/decline", response=answers(InvitationOut))
def decline_invitation(request: HttpRequest, invitation_id: str) -> InvitationOut:
    """Say no. After three declines in a day, that sender's invitations are refused."""
    ANSWERS.spend(caller(request).id)
    return InvitationOut.of(services.decline(invitation_id, caller(request)))


@router.delete("/invitations/{slug:invitation_id}", response=answers(InvitationOut))
def cancel_invitation(request: HttpRequest, invitation_id: str) -> InvitationOut:
    """Take back an invitation that you sent."""
    ANSWERS.spend(caller(request).id)
    return InvitationOut.of(services.cancel(invitation_id, caller(request)))
