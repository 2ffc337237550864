"""Tells a page that its leaderboard has changed, so that it fetches the part that it shows."""

from django.utils.translation import gettext

from games.core.leaderboards.models import Leaderboard
from games.runtime.live.consumer import LiveConsumer
from games.runtime.live.frames import Frame
from games.runtime.live.shared_lists import SharedList
from games.runtime.live.threads import in_thread
from games.runtime.refusals import NotFound


class Changed(Frame, frozen=True, tag="leaderboard"):
    version: int


CHANGES = SharedList(
    "leaderboard", lambda key: Changed(Leaderboard.objects.get(pk=key).version).encode()
)


class LeaderboardConsumer(LiveConsumer):
    async def enter(self) -> None:
        leaderboard_id = self.scope["url_route"]["kwargs"]["leaderboard_id"]
        if not await in_thread(Leaderboard.objects.filter(pk=leaderboard_id).exists):
            raise NotFound(gettext("There is no such leaderboard."))
        await self.follow_list(CHANGES, leaderboard_id)
