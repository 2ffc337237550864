"""A recorded run to offer to someone who is waiting alone."""

import secrets

from games.daily.models import Daily
from games.players.models import Player
from games.plays.models import Play
from games.plays.visibility import offerable_as_ghosts
from games.races.models import Race, RaceState

LEAST_HOME = 8
RECENT = 20


def pick_ghost(game: str, player: Player) -> str | None:
    """The id of a recent public play, on a deal that `player` has not played."""
    races = Race.objects.filter(state=RaceState.FINISHED, listed=True, deal__game=game)
    dailies = Daily.objects.filter(game=game, deal__is_secret=False)
    deals = [
        *races.order_by("-created_at").values_list("deal", flat=True)[:RECENT],
        *dailies.order_by("-day").values_list("deal", flat=True)[:3],
    ]
    runs = offerable_as_ghosts(Play.objects.filter(deal__in=deals, best_home__gte=LEAST_HOME))
    runs = runs.exclude(deal__in=player.plays.filter(deal__in=deals).values("deal"))
    found = list(runs.values_list("pk", flat=True)[: 5 * RECENT])
    return secrets.choice(found) if found else None
