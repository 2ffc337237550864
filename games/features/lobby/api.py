from django.http import HttpRequest
from ninja import Router

from games.contests.races.api import count_a_race
from games.core.pages import find_rules
from games.core.terms.categories import Category
from games.features.lobby import runs
from games.features.lobby.listing import read_lobby
from games.features.lobby.schemas import LobbyOut, RunIn, RunOut
from games.players.http_auth import AS_PLAYER, caller
from games.runtime.refusals import answers

router = Router(tags=["The lobby"])

_SPRINT = RunIn()


@router.get("/lobby", response=answers(LobbyOut))
def get_lobby(request: HttpRequest) -> LobbyOut:
    """Public races to join and games to watch. `/ws/v1/lobby` sends the same as it changes."""
    return read_lobby()


@router.post("/queue/{slug:game}", auth=AS_PLAYER, response=answers(RunOut))
def take_or_set_a_run(request: HttpRequest, game: str, body: RunIn = _SPRINT) -> RunOut:
    """Sit down in a stranger's waiting race at any time, or else in a new one. `ready` starts it.

    It is rated between two accounts. Whoever takes a waiting race has ten minutes to start.
    """
    category = Category(find_rules(game), body.length)
    count_a_race(request)
    seat = runs.take_or_set_a_run(caller(request), category)
    return RunOut(race=seat.race_id, play=seat.play_id)
