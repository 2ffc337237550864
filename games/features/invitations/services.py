"""Answering an invitation. Each change locks both of its players, so that only one can win."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils.translation import gettext

from games.contests.races.changes import changing
from games.contests.races.creating import create_race
from games.contests.races.models import Race, Seat
from games.contests.races.seating import sit_down
from games.contests.races.turns import close_now
from games.core.deals.models import Deal
from games.core.deals.waiting import waits_for_a_deal
from games.core.relations.services import blocked
from games.features.invitations.models import Invitation, InvitationState
from games.players.activity_news import activity_changed, notify
from games.players.models import Notice, Player
from games.players.services import lock_in_order
from games.runtime.refusals import NotFound, Refusal

EXPIRIES_A_ROUND = 200


def find_invitation(invitation_id: str, player: Player) -> Invitation:
    found = Invitation.objects.filter(pk=invitation_id).select_related("sender", "receiver").first()
    if found is None:
        raise NotFound(gettext("There is no such invitation."))
    if player not in (found.sender, found.receiver):
        raise Refusal(403, "not_yours", gettext("That invitation is between two other players."))
    return found


@waits_for_a_deal
@transaction.atomic
def accept(invitation_id: str, player: Player) -> Seat:
    """Make the race, or find it. It answers the receiver's own invitation to the sender too."""
    invitation = _locked(invitation_id, player, as_sender=False)
    if invitation.state != InvitationState.ACCEPTED:
        _require_open(invitation)
        players = [invitation.sender, invitation.receiver]
        answered = Invitation.objects.filter(pk=invitation.pk)
        if invitation.race_id:
            with changing(invitation.race_id) as change:
                change.race.rated &= all(each.is_ranked for each in players)
                sit_down(change, invitation.receiver, despite_blocks=True)
        else:
            invitation.race = race_for(invitation, players)
            answered = _open_between(*players).filter(race=None)
        answered.update(state=InvitationState.ACCEPTED, race=invitation.race_id)
        activity_changed(*(each.id for each in players))
    return Seat.objects.get(race=invitation.race_id, player=player)


def race_for(invitation: Invitation, seated: list[Player]) -> Race:
    terms, seed = invitation.terms, invitation.seed
    return create_race(
        terms,
        seated,
        deal=Deal(game=terms.game, seed=seed) if seed else None,
        rated=invitation.rated and invitation.sender.is_ranked and invitation.receiver.is_ranked,
        by_invitation=True,
    )


def _binds_sender(invitation: Invitation) -> bool:
    """A sender who has begun a rated race is held to it, or a bad run would never be rated."""
    race = invitation.race
    return bool(race and race.rated and race.is_open and race.starts_at)


def require_withdrawable(invitation: Invitation) -> None:
    if _binds_sender(invitation):
        message = gettext("You have played this rated race, so its invitation must stay open.")
        raise Refusal(409, "race_begun", message)


@transaction.atomic
def decline(invitation_id: str, player: Player) -> Invitation:
    invitation = _close(invitation_id, player, InvitationState.DECLINED)
    notify(Notice.Kind.INVITATION_DECLINED, invitation.id, [invitation.sender_id])
    return invitation


def cancel(invitation_id: str, player: Player) -> Invitation:
    return _close(invitation_id, player, InvitationState.CANCELLED)


def close_all(invitations: QuerySet[Invitation], state: InvitationState) -> None:
    if pairs := list(invitations.values_list("pk", "sender", "receiver")):
        still_open = Invitation.objects.filter(pk__in=[pair[0] for pair in pairs], state="open")
        for race_id in still_open.exclude(race=None).values_list("race", flat=True):
            close_now(race_id)
        still_open.update(state=state)
        activity_changed(*{player_id for pair in pairs for player_id in pair[1:]})


def expire_invitations(now: datetime) -> None:
    """Housekeeping calls this every few seconds."""
    overdue = Invitation.objects.filter(state="open", expires_at__lte=now)
    close_all(overdue[:EXPIRIES_A_ROUND], InvitationState.EXPIRED)


@receiver(blocked)
def _cancel_on_block(player: Player, other: Player, **_: object) -> None:
    between = _open_between(player, other)
    binding = [sent.pk for sent in between.filter(sender=player) if _binds_sender(sent)]
    close_all(between.exclude(pk__in=binding), InvitationState.CANCELLED)


@transaction.atomic
def _close(invitation_id: str, player: Player, state: InvitationState) -> Invitation:
    invitation = _locked(invitation_id, player, as_sender=state == InvitationState.CANCELLED)
    _require_open(invitation)
    if state == InvitationState.CANCELLED:
        require_withdrawable(invitation)
    close_all(Invitation.objects.filter(pk=invitation.pk), state)
    invitation.state = state
    return invitation


def _locked(invitation_id: str, player: Player, *, as_sender: bool) -> Invitation:
    invitation = find_invitation(invitation_id, player)
    if as_sender and player != invitation.sender:
        raise Refusal(403, "not_yours", gettext("Only its sender can cancel an invitation."))
    if not as_sender and player != invitation.receiver:
        raise Refusal(403, "not_yours", gettext("You cannot answer your own invitation."))
    lock_in_order(invitation.sender, invitation.receiver)
    return find_invitation(invitation_id, player)


def _require_open(invitation: Invitation) -> None:
    if invitation.present_state != InvitationState.OPEN or not invitation.sender.is_active:
        raise Refusal(409, "not_open", gettext("That invitation is no longer open."))


def _open_between(one: Player, other: Player) -> QuerySet[Invitation]:
    pair = [one, other]
    return Invitation.objects.filter(sender__in=pair, receiver__in=pair, state="open")
