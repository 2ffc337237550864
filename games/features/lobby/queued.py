"""This process's sockets in the quick match queue. They are told of a match, and never poll."""

import asyncio
from collections import defaultdict
from datetime import datetime

from games.chunks import in_chunks
from games.contests.shared.contest import on_the_clock
from games.features.lobby.models import Ticket
from games.runtime.live.hub import Broadcast, hub

ROOM = "queue"

_listening: dict[asyncio.Event, tuple[str, str]] = {}
"""For each socket's event, its player's id and its game."""
_busy: set[str] = set()
"""Those of the players whose clocks were running when we last looked."""


def listen(changed: asyncio.Event, player_id: str, game: str) -> None:
    """Have `changed` set when the player's ticket may have gone, or their clock starts or stops."""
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
    busy = set(on_the_clock(set().union(*by_game.values()), now)) if by_game else set()
    changed = busy ^ _busy
    _busy.symmetric_difference_update(changed)
    for game, players in by_game.items():
        for some in in_chunks(sorted(players)):
            tickets = Ticket.objects.filter(player__in=some, game=game)
            if tickets.update(seen_at=now) < len(some):
                # The news of a match was lost, or another of the player's sockets has left.
                changed |= set(some) - set(tickets.values_list("player", flat=True))
    if changed:
        hub.deliver_from_thread(ROOM, Broadcast(ROOM, 0, " ".join(changed)))


def _hear(news: Broadcast) -> None:
    players = set(news.text.split())
    for changed, (player_id, _) in _listening.items():
        if player_id in players:
            changed.set()


hub.always_follow(ROOM, _hear)
