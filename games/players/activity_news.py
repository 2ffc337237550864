"""Tells a player's `/ws/v1/me` sockets, in every process, to read their activity again."""

from games.runtime.live.feeds import announce

FEED = "me"


def activity_changed(*player_ids: str) -> None:
    """In a transaction, the news waits for the commit."""
    announce(FEED, *player_ids)
