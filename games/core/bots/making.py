"""Making a bot."""

from itertools import chain, count

from games.players.models import Player, Role
from games.players.services import create_without_login
from games.solver.ladder import Level


def make_bot(strength: Level, beside: list[Player]) -> Player:
    """A new bot, numbered if one of its strength is among the players `beside` it."""
    taken = {player.bot_number for player in beside if player.bot_strength == strength}
    number = next(number for number in chain([0], count(2)) if number not in taken)
    return create_without_login(Role.BOT, bot_strength=strength, bot_number=number)
