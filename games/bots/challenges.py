"""The results of the people who have raced a play's ghost."""

from typing import Literal, NamedTuple

from django.db.models import QuerySet

from games.players.models import SCRIPTED_ROLES
from games.plays.models import Play
from games.races.models import RaceState, Seat

MOST_SHOWN = 50


class Challenge(NamedTuple):
    run: Play
    seat: Seat
    """The challenger's seat."""
    ghost_place: int

    @property
    def outcome(self) -> Literal["won", "tied", "lost"]:
        if self.seat.place == self.ghost_place:
            return "tied"
        return "won" if self.seat.place == 1 else "lost"


def challenges_to(runs: QuerySet[Play], most: int = MOST_SHOWN) -> list[Challenge]:
    """The latest finished races against the ghosts of `runs`."""
    ghosts = list(
        Seat.objects.filter(play__scripted__source__in=runs, race__state=RaceState.FINISHED)
        .select_related("play__scripted__source__deal")
        .order_by("-race__finished_at")[:most]
    )
    seats = Seat.objects.filter(race__in=[ghost.race_id for ghost in ghosts])
    people = seats.exclude(player__role__in=SCRIPTED_ROLES).select_related("player", "play", "race")
    by_race = {seat.race_id: seat for seat in people}
    return [
        Challenge(run, by_race[ghost.race_id], ghost.place or 0)
        for ghost in ghosts
        if (run := ghost.play.scripted.source)
    ]
