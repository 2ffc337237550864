from django.db import transaction
from django.dispatch import receiver

from games.ladders.models import Entry
from games.ladders.posting import post
from games.players import signals
from games.players.models import Player


@receiver(signals.deleting)
def _leave_every_ladder(player: Player, **_: object) -> None:
    def leave() -> None:
        for ladder_id in list(Entry.objects.filter(player=player).values_list("ladder", flat=True)):
            post(ladder_id, player.id, None)

    # After the commit, one at a time: holding many ladders at once could deadlock.
    transaction.on_commit(leave)
