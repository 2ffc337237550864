"""The socket of a play's owner."""

import asyncio

from django.utils import timezone

from games.engine import MalformedMove, parse_move
from games.live import close_codes
from games.live.census import census
from games.live.frames import Error, Frame, FrameReader, Ping
from games.live.hub import Broadcast
from games.live.threads import in_thread
from games.players.doorkeeper import PlayerConsumer
from games.players.models import Player
from games.plays import topics
from games.plays.attendance import attendance
from games.plays.contests import CONTESTS, Contest
from games.plays.frames import AskOutlook, MoveFrame, Outlook, Resign
from games.plays.reading import find_play, read_play
from games.plays.referee import Referee, Request
from games.plays.snapshots import is_final, seq_of
from games.refusals import Refusal
from games.solver.circling import is_circling

OUTLOOK_COST = 50
"""In frames: it is a small search."""

PLAYING = "playing"
"""What the census counts a socket as, while its play runs."""

_OWN = (topics.STATE, topics.PRIVATE)


class PlayConsumer(PlayerConsumer):
    reader = FrameReader(MoveFrame | Resign | AskOutlook | Ping)
    is_urgent = True

    play_id: str
    referee: Referee | None = None
    _counted: bool | None = None
    _heard_seq = 0
    """It is ahead of the referee's when the play is driven through another process."""

    async def enter(self) -> None:
        self.play_id = self.scope["url_route"]["kwargs"]["play_id"]
        room, contest = await in_thread(self._admit, await self.require_player())
        await self.listen_in(room)
        present, (play, log) = await in_thread(
            lambda: (contest.present(room), read_play(self.play_id))
        )
        self.referee = attendance.arrive(play, log)
        self.catch_up(room, [*present, *play.news()] if play.started_at else present)

    def _admit(self, player: Player) -> tuple[str, Contest]:
        play = find_play(self.play_id)
        if play.player_id != player.id:
            raise Refusal(403, "not_yours", "Only its player can open a play.")
        CONTESTS[play.kind].owner_connected(play)
        return play.room, CONTESTS[play.kind]

    def hear(self, broadcast: Broadcast) -> None:
        kind, _, play_id = broadcast.topic.partition(":")
        own = play_id == self.play_id
        if kind == topics.CONTEST or (kind in _OWN if own else kind == topics.PROGRESS):
            self.outbox.offer(broadcast)
            if own:
                self._heard_seq = max(self._heard_seq, seq_of(broadcast))
                self._count(playing=not is_final(broadcast))
        elif kind == topics.UNSEATED and own:
            self.outbox.close(close_codes.NOT_FOUND)

    def _count(self, playing: bool) -> None:
        """Once a socket has stopped counting, no late state makes it count again."""
        if self._counted is not False and playing != self._counted:
            census.add(PLAYING, playing - bool(self._counted))
            self._counted = playing

    async def handle(self, frame: Frame) -> None:
        assert self.referee
        if isinstance(frame, MoveFrame):
            try:
                move = parse_move(frame.move)
            except MalformedMove as error:
                self.reply(Error("malformed", str(error), frame.seq))
            else:
                self.referee.submit(Request(frame.seq, move, timezone.now(), self.outbox))
        elif isinstance(frame, Resign):
            self.referee.submit(Request(None, None, timezone.now(), self.outbox))
        else:
            await self._tell_outlook(self.referee)

    async def _tell_outlook(self, referee: Referee) -> None:
        if not self.budget.spend(OUTLOOK_COST):
            self.reply(Error("rate_limited", "Too many questions. Wait a second."))
            return
        play = referee.stored
        if play.seq < self._heard_seq:
            play, _ = await in_thread(read_play, self.play_id)
        circling = await asyncio.to_thread(is_circling, play.game.rules, play.game.position)
        self.reply(Outlook(play.seq, circling))

    def newest_seq(self) -> int | None:
        return max(self.referee.stored.seq, self._heard_seq) if self.referee else None

    def leave(self) -> None:
        super().leave()
        self._count(playing=False)
        if self.referee:
            attendance.depart(self.play_id)
