"""Tells a player's `/ws/v1/me` sockets, in every process, to read their activity again."""

from collections.abc import Collection
from typing import Literal

from django.dispatch import Signal

from games.players.models import Notice
from games.runtime.live.feeds import announce

FEED = "me"

AlertKind = Literal["turn", "result", "invitation", "round"]
alerted = Signal()


def activity_changed(*player_ids: str) -> None:
    """In a transaction, the news waits for the commit."""
    announce(FEED, *player_ids)


def notify(kind: Notice.Kind, subject: str, player_ids: Collection[str]) -> None:
    Notice.objects.bulk_create(Notice(player_id=k, kind=kind, subject=subject) for k in player_ids)
    activity_changed(*player_ids)


def alert(kind: AlertKind, player_ids: Collection[str], path: str, name: str) -> None:
    """Also reach those who have no page open. `name` is that of a rival or of a tournament."""
    activity_changed(*player_ids)
    if player_ids:
        alerted.send(None, kind=kind, player_ids=player_ids, path=path, name=name)
