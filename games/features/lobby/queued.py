"""This process's sockets in the quick match queue. They are told of a match, and never poll."""

import asyncio
from collections import defaultdict
from datetime import datetime

from games.chunks import in_chunks
from games.features.lobby.models import Ticket
from games.runtime.live.hub import Broadcast, hub

ROOM = "queue"

_listening: dict[asyncio.Event, tuple[str, str]] = {}
"""For each socket's event, its player's id and its game."""


def listen(changed: asyncio.Event, player_id: str, game: str) -> None:
    """Have `changed` set whenever the player's ticket may have gone."""
    _listening[changed] = player_id, game


def stop_listening(changed: asyncio.Event) -> None:
    del _listening[changed]


def tell(player_ids: list[str]) -> None:
    hub.publish_from_thread(ROOM, Broadcast(ROOM, 0, " ".join(player_ids)))


def renew_tickets(now: datetime) -> None:
    """Keep our sockets' tickets from lapsing, in one write. Housekeeping calls this."""
    by_game = defaultdict(set)
    for player_id, game in _listening.copy().values():
        by_game[game].add(player_id)
    for game, players in by_game.items():
        for some in in_chunks(sorted(players)):
            tickets = Ticket.objects.filter(player__in=some, game=game)
            if tickets.update(seen_at=now) < len(some):
                # The news of a match was lost, or the player has queued for another game.
                missing = set(some) - set(tickets.values_list("player", flat=True))
                hub.deliver_from_thread(ROOM, Broadcast(ROOM, 0, " ".join(missing)))


def _hear(news: Broadcast) -> None:
    players = set(news.text.split())
    for changed, (player_id, _) in _listening.items():
        if player_id in players:
            changed.set()


hub.always_follow(ROOM, _hear)
