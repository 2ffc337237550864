from django.http import HttpRequest
from ninja import Router

from games.features.activity.reading import read_activity
from games.features.activity.schemas import ActivityOut
from games.players.http_auth import AS_PLAYER, caller
from games.runtime.refusals import answers

router = Router(tags=["People"], auth=AS_PLAYER, by_alias=True)


@router.get("/me/activity", response=answers(ActivityOut))
def get_activity(request: HttpRequest) -> ActivityOut:
    """What is waiting for you. `/ws/v1/me` sends the same whenever it changes."""
    return read_activity(caller(request).id).report()
