from typing import Any

from django.http import HttpRequest
from ninja import Router

from games.plays import services
from games.plays.reading import find_play
from games.plays.schemas import RecordOut
from games.refusals import answers

router = Router(tags=["Plays"])


@router.get("/plays/{slug:play_id}/record", response=answers(RecordOut))
def get_record(request: HttpRequest, play_id: str) -> dict[str, Any]:
    """The play's seed and moves. It is refused with 403 while the seed is secret."""
    return services.record_document(find_play(play_id))
