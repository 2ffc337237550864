"""The results of the people who have raced a play's ghost."""

from typing import Literal, NamedTuple

from django.db.models import Q

from games.contests.races.models import Seat
from games.core.bots.models import ScriptedPlay
from games.core.plays.models import Play
from games.players.models import SCRIPTED_ROLES, Player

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


def challenges_to(run_or_runner: Play | Player, most: int = MOST_SHOWN) -> list[Challenge]:
    """The latest finished races against the ghosts of one run, or of all a player's runs."""
    which = Q(source=run_or_runner) if isinstance(run_or_runner, Play) else Q(runner=run_or_runner)
    finished = ScriptedPlay.objects.filter(which, play__seat__place__isnull=False)
    ghosts = finished.select_related("play__seat", "source__deal").order_by("-play__ended_at")
    latest = list(ghosts.defer("script")[:most])
    seats = Seat.objects.filter(race__in=[ghost.play.room for ghost in latest])
    people = seats.exclude(player__role__in=SCRIPTED_ROLES).select_related("player", "play", "race")
    for seat in people:
        seat.player = seat.play.as_named_then(seat.player)
    by_race = {seat.race_id: seat for seat in people}
    return [
        Challenge(ghost.source, by_race[ghost.play.room], ghost.play.seat.place or 0)
        for ghost in latest
        if ghost.source
    ]
