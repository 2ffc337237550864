"""What becomes of plays when their player is merged or deleted."""

from django.dispatch import receiver

from games.players import signals
from games.players.models import Player
from games.plays.contests import Practice
from games.plays.models import Deal


@receiver(signals.merging)
def _move_practice(guest: Player, account: Player, **_: object) -> None:
    guest.plays.filter(kind=Practice.kind).update(player=account)


@receiver(signals.deleting)
def _delete_practice(player: Player, **_: object) -> None:
    plays = player.plays.filter(kind=Practice.kind)
    deals = list(plays.values_list("deal", flat=True))
    plays.delete()
    Deal.objects.filter(pk__in=deals).delete()
