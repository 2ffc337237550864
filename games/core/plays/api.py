from typing import Any

from django.http import HttpRequest
from ninja import Router

from games.core.plays import services, visibility
from games.core.plays.reading import find_play
from games.core.plays.schemas import RecordOut
from games.core.plays.ways_back import WaysBack, ways_back
from games.players.http_auth import AS_PLAYER, caller
from games.runtime.live.limits import Limit
from games.runtime.refusals import answers

router = Router(tags=["Plays"])

WAYS_BACK = Limit("ways-back", 60)


@router.get("/plays/{slug:play_id}/record", response=answers(RecordOut))
def get_record(request: HttpRequest, play_id: str) -> dict[str, Any]:
    """The play's seed and moves. It is refused with 403 while the seed is secret."""
    return services.record_document(find_play(play_id))


@router.get("/plays/{slug:play_id}/ways-back", auth=AS_PLAYER, response=answers(WaysBack))
def get_ways_back(request: HttpRequest, play_id: str) -> WaysBack:
    """For its player, when stuck: the moves that lead back. They use no hidden card."""
    play = find_play(play_id)
    visibility.require_owner(play, caller(request))
    WAYS_BACK.spend(play.player_id)
    return ways_back(play)
