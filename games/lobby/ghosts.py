"""A recorded run to offer to someone who is waiting alone."""

import secrets

from games.daily.models import Daily
from games.players.models import Player
from games.plays.models import Play
from games.plays.visibility import offerable_as_ghosts
from games.races.models import Race, RaceState, Seat

LEAST_HOME = 8
RECENT = 20
RACES_LOOKED_AT = 100


def pick_ghost(game: str, player: Player) -> str | None:
    """The id of a recent public play, on a deal that `player` has not played."""
    races = Race.objects.filter(state=RaceState.FINISHED, listed=True).order_by("-created_at")
    recent = races.values_list("pk", "deal__game")[:RACES_LOOKED_AT]
    seats = Seat.objects.filter(race__in=[race for race, its in recent if its == game][:RECENT])
    racers = list(seats.values_list("race", "player", "play"))
    played = {race for race, racer, _ in racers if racer == player.id}
    play_ids = [play for race, _, play in racers if race not in played]
    for daily in Daily.objects.filter(game=game, deal__is_secret=False).order_by("-day")[:3]:
        if not player.attempts.filter(daily=daily).exists():
            attempts = daily.attempts.filter(counts=True).order_by("player")  # As its index is.
            play_ids += attempts.values_list("play", flat=True)[: 2 * RECENT]
    runs = offerable_as_ghosts(Play.objects.filter(pk__in=play_ids, best_home__gte=LEAST_HOME))
    found = list(runs.values_list("pk", flat=True))
    return secrets.choice(found) if found else None
