from django.http import HttpRequest
from ninja import Router

from games.features.activity.reading import read_activity
from games.features.activity.schemas import ActivityOut
from games.players.activity_news import activity_changed
from games.players.http_auth import AS_PLAYER, caller
from games.runtime.refusals import answers

router = Router(tags=["People"], auth=AS_PLAYER, by_alias=True)


@router.get("/me/activity", response=answers(ActivityOut))
def get_activity(request: HttpRequest) -> ActivityOut:
    """What is waiting for you. `/ws/v1/me` sends the same whenever it changes."""
    return read_activity(caller(request).id).report()


@router.post("/me/notices/{slug:notice_id}/seen", response=answers(ActivityOut))
def mark_notice_seen(request: HttpRequest, notice_id: str) -> ActivityOut:
    """Take a notice off your activity. It is safe to repeat."""
    if caller(request).notices.filter(pk=notice_id).delete()[0]:
        activity_changed(caller(request).id)
    return get_activity(request)


@router.post("/me/results/{slug:result_id}/seen", response=answers(ActivityOut))
def mark_result_seen(request: HttpRequest, result_id: str) -> ActivityOut:
    """Pages stop offering this result. Its id is the race's, or else the play's."""
    caller(request).plays.filter(room=result_id).exclude(ended_at=None).update(result_seen=True)
    unseen = caller(request).seats.filter(race=result_id, has_unseen_result=True)
    if unseen.update(has_unseen_result=False):
        activity_changed(caller(request).id)
    return get_activity(request)
