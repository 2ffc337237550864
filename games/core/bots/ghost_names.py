"""Keeping ghosts' names right when the player that they are named after changes."""

from games.core.bots.models import ScriptedPlay
from games.players.models import Player


def move_ghosts(guest: Player, account: Player) -> None:
    ScriptedPlay.objects.filter(runner=guest).update(runner=account)


def unname_ghosts(player: Player) -> None:
    Player.objects.filter(plays__scripted__runner=player).update(ghost_of="")


def rename_ghosts(player: Player) -> None:
    Player.objects.filter(plays__scripted__runner=player).update(ghost_of=player.name)
