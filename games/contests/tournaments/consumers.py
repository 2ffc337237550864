"""A tournament's socket, for its entrants, its organiser and anyone who looks on."""

from itertools import count

from games.contests.tournaments.feeds import Feed
from games.contests.tournaments.pictures import Picture
from games.players.socket_auth import PlayerConsumer
from games.runtime.live import close_codes
from games.runtime.live.hub import Broadcast

_versions = count()


class TournamentConsumer(PlayerConsumer):
    _feed: Feed | None = None

    def __init__(self) -> None:
        super().__init__()
        self._sent: dict[str, str] = {}

    async def enter(self) -> None:
        await self.identify()
        self._feed = Feed.follow(self.scope["url_route"]["kwargs"]["tournament_id"], self._show)
        self._show(await self._feed.present())

    def _show(self, picture: Picture | None) -> None:
        if picture is None:
            self.outbox.close(close_codes.NOT_FOUND)
            return
        # The stage goes last, so that whoever acts on it already has the figures.
        self._send("standings", picture.table.frame)
        if picture.leaders and not picture.is_playing(self.player_id):
            self._send("leaders", picture.leaders)
        self._send("entry", picture.entry(self.player_id).encode())
        self._send("tournament", picture.about)

    def _send(self, topic: str, text: str) -> None:
        if text != self._sent.get(topic):
            self._sent[topic] = text
            self.outbox.offer(Broadcast(topic, next(_versions), text))

    def leave(self) -> None:
        super().leave()
        if self._feed:
            self._feed.unfollow(self._show)
