from django.db.models import Q, QuerySet

from games.features.invitations.models import Invitation
from games.features.invitations.schemas import InvitationOut
from games.players.models import Player


def export(player: Player) -> dict[str, object]:
    rows = _all_of(player).select_related("sender", "receiver").order_by("created_at")
    return {"invitations": [InvitationOut.of(row).model_dump(by_alias=True) for row in rows]}


def erase(player: Player) -> None:
    _all_of(player).delete()


def _all_of(player: Player) -> QuerySet[Invitation]:
    return Invitation.objects.filter(Q(sender=player) | Q(receiver=player))
