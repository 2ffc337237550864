from games.contests.races.models import PLAY_KIND, Seat, find_race
from games.contests.races.reactions import REACTIONS, React, react
from games.core.plays.contests import CONTESTS, Contest
from games.core.spectating.consumers import WatchConsumer
from games.core.spectating.frames import AskHistory
from games.runtime.live.frames import Error, Frame, FrameReader, Ping
from games.runtime.live.threads import in_thread
from games.runtime.refusals import Refusal

REACTION_COST = 100
"""How many frames of the socket's budget one costs."""


class RaceWatchConsumer(WatchConsumer):
    reader = FrameReader(AskHistory | React | Ping)

    def find_room(self) -> tuple[str, Contest]:
        race = find_race(self.scope["url_route"]["kwargs"]["race_id"])
        self._is_racer = (
            bool(self.player_id) and Seat.objects.filter(race=race, player=self.player_id).exists()
        )
        return race.id, CONTESTS[PLAY_KIND]

    async def enter(self) -> None:
        await super().enter()
        if self.room and not self._is_racer:
            await self.follow(REACTIONS, self.room.id, lambda frame: self.show("reactions", frame))

    async def handle(self, frame: Frame) -> None:
        if not (isinstance(frame, React) and self.room):
            await super().handle(frame)
        elif self.may_spend(REACTION_COST):
            try:
                await in_thread(
                    react, self.room.id, frame.reaction, self.person, self.caller.network
                )
            except Refusal as refusal:
                self.reply(
                    Error(
                        "rate_limited" if refusal.status == 429 else "not_running", refusal.message
                    )
                )


SOCKETS = {"races/<slug:race_id>/watch": RaceWatchConsumer}
