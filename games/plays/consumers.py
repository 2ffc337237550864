"""A play's two sockets: its owner's, and a spectator's."""

import asyncio

from django.utils import timezone

from games.engine import MalformedMove, parse_move
from games.live.consumer import CLOSE_CODE_BASE, LiveConsumer
from games.live.frames import Error, Frame, FrameReader, Ping
from games.live.hub import Broadcast
from games.live.threads import in_thread
from games.players.models import Player
from games.players.socket_auth import socket_player
from games.plays import topics
from games.plays.attendance import attendance
from games.plays.contests import CONTESTS, Contest
from games.plays.frames import AskOutlook, MoveFrame, Outlook, Resign
from games.plays.models import Play
from games.plays.referee import Referee, Request, read_play
from games.plays.snapshots import find_play, states_in
from games.refusals import Refusal
from games.solver.circling import is_circling

OUTLOOK_COST = 50
"""In frames: it is a small search."""


class PlayConsumer(LiveConsumer):
    reader = FrameReader(MoveFrame | Resign | AskOutlook | Ping)

    play_id: str
    referee: Referee | None = None

    async def enter(self) -> list[Broadcast]:
        self.play_id = self.scope["url_route"]["kwargs"]["play_id"]
        room, contest = await in_thread(self._admit)
        self.listen_in(room)
        present = await in_thread(contest.present, room)
        play, log = await in_thread(read_play, self.play_id)
        self.referee = attendance.arrive(play, log)
        return [*present, play.state()] if play.started_at else present

    def _admit(self) -> tuple[str, Contest]:
        player = socket_player(self.scope)
        if player is None:
            raise Refusal(401, "unauthenticated", "Only its player can open a play.")
        play = find_play(self.play_id)
        if play.player_id != player.id:
            raise Refusal(403, "not_yours", "Only its player can open a play.")
        CONTESTS[play.kind].owner_connected(play)
        return play.room, CONTESTS[play.kind]

    def hear(self, broadcast: Broadcast) -> None:
        kind, _, play_id = broadcast.topic.partition(":")
        own = play_id == self.play_id
        if kind == topics.CONTEST or kind == (topics.STATE if own else topics.PROGRESS):
            self.outbox.offer(broadcast)
        elif kind == topics.UNSEATED and own:
            self.outbox.close(CLOSE_CODE_BASE + 404)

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
        circling = await asyncio.to_thread(is_circling, play.game.rules, play.game.position)
        self.reply(Outlook(play.seq, circling))

    def newest_seq(self) -> int | None:
        return self.referee.stored.seq if self.referee else None

    def leave(self) -> None:
        if self.referee:
            attendance.depart(self.play_id)


class WatchConsumer(LiveConsumer):
    """Shows the cards of some plays of one room."""

    watcher: Player | None = None

    def find_room(self) -> tuple[str, Contest]:
        raise NotImplementedError

    def shows(self, play_id: str) -> bool:
        return True

    def plays(self, room: str) -> list[Play]:
        raise NotImplementedError

    async def enter(self) -> list[Broadcast]:
        self.watcher = await in_thread(socket_player, self.scope)
        room, contest = await in_thread(self.find_room)
        # Listening first: someone who takes a seat just after being admitted is still noticed.
        self.listen_in(room)
        return await in_thread(self._admit_and_read, room, contest)

    def _admit_and_read(self, room: str, contest: Contest) -> list[Broadcast]:
        contest.admit_watcher(room, self.watcher)
        return [*contest.present(room), *states_in(self.plays(room))]

    def hear(self, broadcast: Broadcast) -> None:
        kind, _, subject = broadcast.topic.partition(":")
        if kind == topics.CONTEST or (kind == topics.STATE and self.shows(subject)):
            self.outbox.offer(broadcast)
        elif kind == topics.SEATED and self.watcher and subject == self.watcher.id:
            self.outbox.close(CLOSE_CODE_BASE + 403)


class PlayWatchConsumer(WatchConsumer):
    @property
    def play_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["play_id"])

    def find_room(self) -> tuple[str, Contest]:
        play = find_play(self.play_id)
        return play.room, CONTESTS[play.kind]

    def shows(self, play_id: str) -> bool:
        return play_id == self.play_id

    def plays(self, room: str) -> list[Play]:
        return [find_play(self.play_id)]
