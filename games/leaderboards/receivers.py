from django.db import transaction
from django.dispatch import receiver

from games.leaderboards.models import Entry
from games.leaderboards.posting import post
from games.players import signals
from games.players.models import Player


@receiver(signals.deleting)
def _leave_every_leaderboard(player: Player, **_: object) -> None:
    def leave() -> None:
        for leaderboard_id in list(
            Entry.objects.filter(player=player).values_list("leaderboard", flat=True)
        ):
            post(leaderboard_id, player.id, None)

    # After the commit, one at a time: holding many leaderboards at once could deadlock.
    transaction.on_commit(leave)
