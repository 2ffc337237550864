from typing import Any

from django.http import HttpRequest
from ninja import Router

from games import engine
from games.players.http_auth import AS_PLAYER, caller
from games.plays import services
from games.plays.schemas import PlayIn, PlayOut, RecordOut
from games.plays.snapshots import find_play
from games.refusals import answers

router = Router(tags=["Plays"])


@router.post("/plays", auth=AS_PLAYER, response=answers(PlayOut))
def create_play(request: HttpRequest, body: PlayIn) -> PlayOut:
    """Begin a practice play. Its moves go over the socket at `/ws/v1/plays/ID`."""
    seed = str(body.seed or engine.random_seed())
    play = services.practise(caller(request), engine.rules_for(body.game), seed, resume=body.resume)
    return PlayOut(id=play.id, game=body.game, seed=seed)


@router.get("/plays/{slug:play_id}/record", response=answers(RecordOut))
def get_record(request: HttpRequest, play_id: str) -> dict[str, Any]:
    """The play's seed and moves. It is refused with 403 while the seed is secret."""
    return services.record_of(find_play(play_id)).to_json()
