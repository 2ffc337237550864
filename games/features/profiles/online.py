from games.core.relations.reading import at_odds
from games.players.models import Player
from games.players.online import Status, status_of


def status_for(player: Player, reader: Player | None) -> Status:
    """Whether the player is online, as far as `reader` may know."""
    status = status_of(player.id) if player.shows_online else "offline"
    return "offline" if status != "offline" and reader and at_odds(reader, [player]) else status
