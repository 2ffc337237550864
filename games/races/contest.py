"""What being in a race means for a play's sockets."""

from django.utils import timezone

from games.live.hub import Broadcast
from games.players.models import Player
from games.plays.contests import Contest
from games.races.models import PLAY_KIND, Race, Seat
from games.races.reports import race_broadcast
from games.races.settling import settle, settled
from games.refusals import Refusal


class RaceContest(Contest):
    """A race's room is its id."""

    kind = PLAY_KIND

    def present(self, room: str) -> list[Broadcast]:
        return [race_broadcast(*settled(room))]

    def versions(self, rooms: list[str]) -> dict[str, int]:
        return dict(Race.objects.filter(pk__in=rooms).values_list("pk", "version"))

    def admit_watcher(self, room: str, watcher: Player | None) -> None:
        racing = Seat.objects.filter(race=room, race__veiled=False, play__end_reason="")
        if watcher and racing.filter(player=watcher).exists():
            raise Refusal(403, "still_racing", "You cannot watch a race that you are playing.")

    def play_ended(self, room: str) -> None:
        settle(room, timezone.now(), announce=True)
