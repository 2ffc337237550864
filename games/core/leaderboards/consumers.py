"""Tells a program that a leaderboard has changed."""

from django.utils.translation import gettext

from games.core.leaderboards.models import Leaderboard
from games.runtime.live.consumer import LiveConsumer
from games.runtime.live.feeds import Feed
from games.runtime.live.frames import Frame
from games.runtime.refusals import NotFound


class Changed(Frame, frozen=True, tag="leaderboard"):
    version: int


def _read_version(leaderboard_id: str, known: str | None) -> str:
    if leaderboard := Leaderboard.objects.filter(pk=leaderboard_id).first():
        return Changed(leaderboard.version).encode()
    raise NotFound(gettext("There is no such leaderboard."))


CHANGES = Feed("leaderboard", _read_version, every=1)


class LeaderboardConsumer(LiveConsumer):
    async def enter(self) -> None:
        await self.follow(CHANGES, self.scope["url_route"]["kwargs"]["leaderboard_id"])


SOCKETS = {"leaderboards/<slug:leaderboard_id>": LeaderboardConsumer}
