"""Tells a player's `/ws/v1/me` sockets, in every process, to read their activity again."""

from collections.abc import Collection

from games.players.models import Notice
from games.runtime.live.feeds import announce

FEED = "me"


def activity_changed(*player_ids: str) -> None:
    """In a transaction, the news waits for the commit."""
    announce(FEED, *player_ids)


def notify(kind: Notice.Kind, subject: str, player_ids: Collection[str]) -> None:
    Notice.objects.bulk_create(Notice(player_id=k, kind=kind, subject=subject) for k in player_ids)
    activity_changed(*player_ids)
