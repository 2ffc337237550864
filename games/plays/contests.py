"""What a play is part of. Apps above this one register theirs, so that it need not know them."""

from typing import ClassVar

from django.utils import timezone

from games.live.hub import Broadcast
from games.players.models import Player
from games.plays.models import Play


class Contest:
    kind: ClassVar[str]

    def owner_connected(self, play: Play) -> None:
        """Called before the owner is shown anything."""

    def present(self, room: str) -> list[Broadcast]:
        """What a socket is told on connecting, besides the state of any play."""
        return []

    def versions(self, rooms: list[str]) -> dict[str, int]:
        """The version that `present` would have, for those of `rooms` that are this contest's."""
        return {}

    def admit_watcher(self, room: str, watcher: Player | None) -> None:
        """Raise a `Refusal` if `watcher` may not see the room's cards."""

    def play_ended(self, room: str) -> None:
        """Called after a player's own move or resignation has ended their play."""


class Practice(Contest):
    """A play on its own. Its clock runs from the first sight of the cards."""

    kind = "practice"

    def owner_connected(self, play: Play) -> None:
        if play.started_at is None:
            Play.objects.filter(pk=play.pk, started_at=None).update(started_at=timezone.now())


CONTESTS: dict[str, Contest] = {Practice.kind: Practice()}
