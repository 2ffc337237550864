"""A tournament's socket, for its entrants, its organiser and anyone who looks on."""

from django.utils import translation

from games.contests.tournaments.changes import FEED
from games.contests.tournaments.live_state import LiveState, read_live_state
from games.contests.tournaments.page_parts import PAGES
from games.players.socket_auth import PlayerConsumer
from games.runtime.live.feeds import Feed

TOURNAMENTS = Feed(
    FEED, read_live_state, every=1, is_urgent=lambda known, fresh: fresh.about != known.about
)


class TournamentConsumer(PlayerConsumer):
    async def enter(self) -> None:
        await self.identify()
        tournament_id = self.scope["url_route"]["kwargs"]["tournament_id"]
        self._gets_html = (reader := self.query("page")) in ("organiser", "anyone")
        await self.follow(TOURNAMENTS, tournament_id, self._show)
        if self._gets_html:
            subject = f"{tournament_id} {translation.get_language()} {reader}"
            await self.follow(PAGES, subject, lambda drawn: self.show_parts(drawn.parts))

    def _show(self, state: LiveState) -> None:
        # The stage goes last, so that whoever acts on it already has the figures.
        if not self._gets_html:
            self.show("standings", state.table.frame)
        if state.leaders and not state.is_playing(self.player_id):
            self.show("leaders", state.leaders)
        self.show("entry", state.entry(self.player_id).encode())
        self.show("tournament", state.about)


SOCKETS = {"tournaments/<slug:tournament_id>": TournamentConsumer}
