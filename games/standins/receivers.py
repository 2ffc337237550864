from django.dispatch import receiver

from games.players import signals
from games.players.models import Player
from games.races.models import Race
from games.races.signals import rematch_opened
from games.standins.models import StandIn
from games.standins.seating import seat_stand_in


@receiver(rematch_opened)
def _bots_accept(previous: Race, race: Race, **_: object) -> None:
    bots = StandIn.objects.filter(play__room=previous.id).select_related("play__player")
    for bot in bots.order_by("play__seat__number"):
        seat_stand_in(race.id, bot.play.player, strength=bot.strength)


@receiver(signals.merging)
def _move_ghosts(guest: Player, account: Player, **_: object) -> None:
    StandIn.objects.filter(runner=guest).update(runner=account)


@receiver(signals.deleting)
def _unname_ghosts(player: Player, **_: object) -> None:
    ghosts = Player.objects.filter(plays__stand_in__runner=player)
    ghosts.update(ghost_of="")
