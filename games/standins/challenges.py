"""How those who took up a run have fared against it."""

from typing import NamedTuple

from django.db.models import QuerySet

from games.players.models import STAND_INS
from games.plays.models import Play
from games.races.models import RaceState, Seat

MOST_SHOWN = 50


class Challenge(NamedTuple):
    run: Play
    seat: Seat
    """The challenger's."""
    ghost_place: int

    @property
    def outcome(self) -> str:
        if self.seat.place == self.ghost_place:
            return "Tied"
        return "Beat it" if self.seat.place == 1 else "Fell short"


def challenges_to(runs: QuerySet[Play], most: int = MOST_SHOWN) -> list[Challenge]:
    """The latest that have a result."""
    ghosts = list(
        Seat.objects.filter(play__stand_in__source__in=runs, race__state=RaceState.FINISHED)
        .select_related("play__stand_in__source__deal")
        .order_by("-race__finished_at")[:most]
    )
    seats = Seat.objects.filter(race__in=[ghost.race_id for ghost in ghosts])
    people = seats.exclude(player__role__in=STAND_INS).select_related("player", "play", "race")
    by_race = {seat.race_id: seat for seat in people}
    return [
        Challenge(run, by_race[ghost.race_id], ghost.place or 0)
        for ghost in ghosts
        if (run := ghost.play.stand_in.source)
    ]
