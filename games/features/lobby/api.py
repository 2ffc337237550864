from django.http import HttpRequest
from ninja import Router

from games.features.lobby.listing import read_lobby
from games.features.lobby.schemas import LobbyOut
from games.runtime.refusals import answers

router = Router(tags=["The lobby"])


@router.get("/lobby", response=answers(LobbyOut))
def get_lobby(request: HttpRequest) -> LobbyOut:
    """Public races to join and games to watch. `/ws/v1/lobby` sends the same as it changes."""
    return read_lobby()
