"""The socket of a play's owner."""

import asyncio
from functools import partial

from django.db import Error as DatabaseError

from games.core.plays import topics, visibility
from games.core.plays.connected import connected_plays
from games.core.plays.frames import AskOutlook, MoveFrame, Outlook, Resign
from games.core.plays.legal import with_legal_moves
from games.core.plays.models import Play
from games.core.plays.reading import find_play, play_ids_in, read_play
from games.core.plays.referee import Referee
from games.core.plays.snapshots import is_final, seq_of
from games.core.plays.watermarks import watermarks
from games.engine import MalformedMove, parse_move
from games.players.models import Player
from games.players.online import RACING
from games.players.socket_auth import PlayerConsumer
from games.runtime.live import close_codes
from games.runtime.live.entrance import entrance
from games.runtime.live.frames import Error, Frame, FrameReader, Ping
from games.runtime.live.hub import Broadcast
from games.runtime.live.presence import Mark, presence
from games.runtime.live.threads import in_thread
from games.solver.circling import is_circling

OUTLOOK_COST = 50
"""How many frames of the socket's budget one small search costs."""

PLAYING = "playing"
"""The group of those who have a socket on a running play."""


class PlayConsumer(PlayerConsumer):
    reader = FrameReader(MoveFrame | Resign | AskOutlook | Ping)

    play_id: str
    referee: Referee | None = None
    _marks: tuple[Mark, ...] = ()
    """What it counts as while its play runs. It is empty once the play has ended."""
    _is_counted = False
    _heard_seq = 0
    """The newest move broadcast. It is ahead of the referee if another process takes the moves."""

    def play_at_stake(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["play_id"])

    async def enter(self) -> None:
        self.play_id = self.play_at_stake()
        player = await self.require_player()
        found, rivals = await in_thread(self._admit, player, entrance.is_crowded)
        entrance.hurry(rivals)
        room, contest = found.room, found.contest
        groups = (PLAYING, RACING) if contest.shows_as_racing else (PLAYING,)
        self._marks = tuple(Mark(group, found.player_id) for group in groups)
        self.at_exit.callback(self._stop_counting)
        if self.query("legal") in ("1", "true"):
            self.outbox.rewrite = partial(with_legal_moves, found.deal.rules)
        await self.listen_in(room)
        # In a rush, a racer needs their cards at once, and the report on their race can wait.
        is_hurried = bool(rivals and found.started_at and not found.end_reason)
        present, (play, log) = await in_thread(
            lambda: ([] if is_hurried else contest.present(room), read_play(self.play_id))
        )
        self.referee = connected_plays.arrive(play, log)
        self.at_exit.callback(connected_plays.depart, self.play_id)
        self.catch_up(room, [*present, *play.news()] if play.started_at else present)
        if is_hurried:
            self.at_exit.callback(asyncio.create_task(self._catch_up_later(found)).cancel)

    def _admit(self, player: Player, is_crowded: bool) -> tuple[Play, list[str]]:
        """The play and, in a rush, every play of a room that it shares."""
        play = find_play(self.play_id)
        visibility.require_owner(play, player)
        watermarks.register()
        play.contest.owner_connected(play)
        return play, play_ids_in(play.room) if is_crowded and play.shared_room else []

    async def _catch_up_later(self, play: Play) -> None:
        with entrance.place() as turn:
            await turn
            try:
                self.catch_up(play.room, await in_thread(play.contest.present, play.room))
            except DatabaseError:
                self.outbox.close(close_codes.UNAVAILABLE)

    def hear(self, broadcast: Broadcast) -> None:
        kind, _, play_id = broadcast.topic.partition(":")
        own = play_id == self.play_id
        if visibility.owner_hears(kind, is_own_play=own):
            self.outbox.offer(broadcast)
            if own and kind != topics.CONTEST:
                self._heard_seq = max(self._heard_seq, seq_of(broadcast))
                if is_final(broadcast):
                    self._stop_counting()
                elif not self._is_counted:
                    self._is_counted = True
                    presence.arrive(*self._marks)
        elif kind == topics.UNSEATED and own:
            self.outbox.close(close_codes.NOT_FOUND)

    def _stop_counting(self) -> None:
        if self._is_counted:
            presence.depart(*self._marks)
        self._marks = ()

    async def handle(self, frame: Frame) -> None:
        assert self.referee
        if isinstance(frame, MoveFrame):
            try:
                move = parse_move(frame.move)
            except MalformedMove as error:
                self.reply(Error("malformed", str(error), frame.seq))
            else:
                self.referee.submit(frame.seq, move, self.outbox)
        elif isinstance(frame, Resign):
            self.referee.submit(None, None, self.outbox)
        else:
            await self._tell_outlook(self.referee)

    async def _tell_outlook(self, referee: Referee) -> None:
        if not self.may_spend(OUTLOOK_COST):
            return
        play = referee.stored
        if play.seq < self._heard_seq:
            play, _ = await in_thread(read_play, self.play_id)
        circling = await asyncio.to_thread(
            is_circling, play.game.rules, play.position_as_known, may_build=play.moves_left != 0
        )
        self.reply(Outlook(play.seq, circling))

    def newest_seq(self) -> int | None:
        return max(self.referee.stored.seq, self._heard_seq) if self.referee else None


SOCKETS = {"plays/<slug:play_id>": PlayConsumer}
