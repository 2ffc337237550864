from django.http import HttpRequest
from ninja import Router

from games.features.accounts import lifecycle
from games.players.http_auth import AS_PLAYER, caller
from games.players.schemas import PlayerOut
from games.runtime.refusals import answers

router = Router(tags=["Players"])


@router.post("/me/bot", auth=AS_PLAYER, response=answers(PlayerOut))
def declare_bot(request: HttpRequest) -> PlayerOut:
    """Label your account as a bot, for good. It leaves the leaderboards and quick match."""
    lifecycle.declare_bot(caller(request))
    return PlayerOut.of(caller(request))
