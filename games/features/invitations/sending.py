"""Sending an invitation, if its receiver takes it."""

from collections import Counter
from collections.abc import Iterable

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from games.core.deals.waiting import waits_for_a_deal
from games.core.relations.reading import at_odds
from games.core.terms.presets import RATED, on_a_typed_seed
from games.core.terms.values import Terms, refuse_seed_for_sprint
from games.features.invitations.models import LIFETIME, Invitation, InvitationState
from games.features.invitations.services import close_all, race_for, require_withdrawable
from games.players.activity_news import activity_changed, alert
from games.players.models import InvitationsFrom, Player
from games.players.services import lock_in_order
from games.runtime.refusals import Refusal

MOST_OPEN = 20
DECLINES_TO_STOP = 3
TRIES_TO_QUIET = 3


@waits_for_a_deal
@transaction.atomic
def invite(
    sender: Player, receiver: Player, terms: Terms, *, rated: bool = False, seed: str = ""
) -> Invitation:
    """It replaces the sender's open one to that receiver, unless that is just the same."""
    refuse_seed_for_sprint(terms.length, seed)
    sender, receiver = lock_in_order(sender, receiver)
    _require_welcome(sender, receiver)
    if rated:
        terms = _as_rated(terms, sender, receiver, seed)
    elif seed:
        terms = on_a_typed_seed(terms)
    wanted = {**Invitation.columns_for(terms), "game_key": terms.game, "rated": rated, "seed": seed}
    earlier = sender.invitations_sent.filter(receiver=receiver)
    recent = earlier.filter(created_at__gt=timezone.now() - LIFETIME)
    if standing := earlier.filter(state=InvitationState.OPEN).first():
        is_same = all(getattr(standing, name) == value for name, value in wanted.items())
        if is_same and standing.present_state == InvitationState.OPEN:
            return standing
        require_withdrawable(standing)
        close_all(earlier.filter(state=InvitationState.OPEN), InvitationState.CANCELLED)
    if sender.invitations_sent.filter(state=InvitationState.OPEN).count() >= MOST_OPEN:
        message = gettext("You have %(most)s invitations open. Cancel one first.")
        raise Refusal(409, "list_full", message % {"most": MOST_OPEN})
    states = _since_last_accepted(recent.order_by("created_at").values_list("state", flat=True))
    if states[InvitationState.DECLINED] >= DECLINES_TO_STOP:
        message = gettext("%(name)s has said no several times today. Let them invite you.")
        raise Refusal(403, "not_accepting", message % {"name": receiver.name})
    is_quiet = states.total() >= TRIES_TO_QUIET
    invitation = Invitation(sender=sender, receiver=receiver, is_quiet=is_quiet, **wanted)
    invitation.expires_at = invitation.created_at + LIFETIME
    if invitation.is_any_time:
        invitation.race = race = race_for(invitation, [sender])
        invitation.expires_at = race.closes_at or invitation.expires_at
    invitation.save(force_insert=True)
    activity_changed(sender.id, receiver.id)
    if not is_quiet:
        alert("invitation", [receiver.id], reverse("home"), sender.name)
    return invitation


def _require_welcome(sender: Player, receiver: Player) -> None:
    """A block gets the same answer as a preference, so that the sender cannot tell which it is."""
    is_welcome = receiver.invitations_from == InvitationsFrom.ANYONE or (
        receiver.invitations_from == InvitationsFrom.FOLLOWED
        and receiver.relations.filter(other=sender, is_block=False).exists()
    )
    if not (is_welcome and receiver.is_active) or at_odds(sender, [receiver]):
        message = gettext("%(name)s is not taking invitations.") % {"name": receiver.name}
        raise Refusal(403, "not_accepting", message)


def _as_rated(terms: Terms, sender: Player, receiver: Player, seed: str) -> Terms:
    if seed:
        raise Refusal(422, "not_ratable", gettext("A race on a chosen seed cannot be rated."))
    if not (sender.is_ranked and receiver.is_ranked):
        raise Refusal(422, "not_ratable", gettext("A race with a bot cannot be rated."))
    return terms.model_copy(update=RATED)


def _since_last_accepted(states: Iterable[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for state in states:
        counts[state] += 1
        if state == InvitationState.ACCEPTED:
            counts.clear()
    return counts
