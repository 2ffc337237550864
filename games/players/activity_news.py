"""Tells a player's `/ws/v1/me` sockets, in every process, to read their activity again."""

from functools import partial

from django.db import transaction

from games.runtime.live.hub import Broadcast, hub

_CHANGED = Broadcast("changed", 0, "")
PREFERENCES = Broadcast("preferences", 0, "")
"""The player's own row has changed too."""


def room_of(player_id: str) -> str:
    return f"me:{player_id}"


def activity_changed(*player_ids: str, news: Broadcast = _CHANGED) -> None:
    """In a transaction, the news waits for the commit."""
    transaction.on_commit(partial(_tell, player_ids, news))


def _tell(player_ids: tuple[str, ...], news: Broadcast) -> None:
    for room in filter(hub.has_audience, map(room_of, player_ids)):
        hub.publish_from_thread(room, news)
