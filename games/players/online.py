"""Whether an account is online or racing, as those who follow it are told."""

from typing import Literal

from games.runtime.live.presence import Mark, presence

ONLINE, RACING = "online", "racing"
"""The groups that its sockets are marked in."""
Status = Literal["offline", "online", "racing"]


def status_of(player_id: str) -> Status:
    """Someone who hides that they are online is not shown as racing either."""
    if not presence.has(Mark(ONLINE, player_id)):
        return "offline"
    return "racing" if presence.has(Mark(RACING, player_id)) else "online"
