"""Tells a page that its leaderboard has changed, so that it fetches the part that it shows."""

from games.ladders.models import Ladder
from games.live.bulletins import Bulletin
from games.live.consumer import LiveConsumer
from games.live.frames import Frame
from games.live.threads import in_thread
from games.refusals import NotFound


class Changed(Frame, frozen=True, tag="leaderboard"):
    version: int


CHANGES = Bulletin("ladder", lambda key: Changed(Ladder.objects.get(pk=key).version).encode())


class LadderConsumer(LiveConsumer):
    async def enter(self) -> None:
        ladder_id = self.scope["url_route"]["kwargs"]["ladder_id"]
        if not await in_thread(Ladder.objects.filter(pk=ladder_id).exists):
            raise NotFound("leaderboard")
        await self.take(CHANGES, ladder_id)
