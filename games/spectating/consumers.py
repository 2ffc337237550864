"""A spectator's socket."""

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.engine import Game
from games.live import close_codes
from games.live.frames import Error, Frame, FrameReader, Ping
from games.live.hub import Broadcast
from games.live.shared_lists import SharedList
from games.live.socket_counts import socket_counts
from games.live.threads import in_thread
from games.players.models import Player
from games.players.socket_auth import PlayerConsumer
from games.plays import topics, visibility
from games.plays.contests import Contest
from games.plays.models import Play
from games.plays.reading import find_play, news_of, read_log
from games.spectating.frames import AskHistory, Audience, History
from games.spectating.veil import veils

HISTORY_COST = 400
"""How many frames of the socket's budget it costs to replay every log of the room."""


def watching(room: str) -> int:
    return socket_counts.count(f"watching:{room}")


AUDIENCE = SharedList("audience", lambda room: Audience(watching(room)).encode())


class WatchConsumer(PlayerConsumer):
    """Shows the boards of one room."""

    reader = FrameReader(AskHistory | Ping)

    room: str | None = None
    only_play: str | None = None

    def find_room(self) -> tuple[str, Contest]:
        raise NotImplementedError

    async def enter(self) -> None:
        watcher = await self.identify()
        room, contest = await in_thread(self.find_room)
        self.room, veil = room, veils.hold(room)
        socket_counts.add(f"watching:{room}")
        # We listen before we admit, to notice a watcher who takes a seat just afterwards.
        await self.listen_in(room)
        present = await in_thread(_admit_and_read, room, contest, watcher)
        self.catch_up(room, present)
        for broadcast in present:
            veil.hear(broadcast)
        for frame in veil.frames.values():
            self.hear(frame)
        await self.follow_list(AUDIENCE, room)

    def hear(self, broadcast: Broadcast) -> None:
        kind, _, subject = broadcast.topic.partition(":")
        if visibility.spectator_hears(kind, is_watched_play=self.only_play in (None, subject)):
            self.outbox.offer(broadcast)
        elif kind == topics.SEATED and subject == self.player_id:
            self.outbox.close(close_codes.FORBIDDEN)

    async def handle(self, frame: Frame) -> None:
        assert self.room
        if not self.budget.spend(HISTORY_COST):
            self.reply(Error("rate_limited", gettext("Too many questions. Wait a few seconds.")))
            return
        for history in await in_thread(_histories, self.room):
            if self.only_play in (None, history.play):
                self.reply(history)

    def leave(self) -> None:
        super().leave()
        if self.room:
            veils.release(self.room)
            socket_counts.add(f"watching:{self.room}", -1)


class PlayWatchConsumer(WatchConsumer):
    def find_room(self) -> tuple[str, Contest]:
        play = find_play(self.scope["url_route"]["kwargs"]["play_id"])
        self.only_play = play.id
        return play.room, play.contest


def _admit_and_read(room: str, contest: Contest, watcher: Player | None) -> list[Broadcast]:
    visibility.require_watcher(contest, room, watcher)
    present = contest.present(room)
    return [*present, *news_of(_plays_in(room))]


def _plays_in(room: str) -> QuerySet[Play]:
    return Play.objects.filter(room=room).select_related("deal").order_by("created_at")


def _histories(room: str) -> list[History]:
    return [_history(play) for play in _plays_in(room) if play.started_at]


def _history(play: Play) -> History:
    game = Game.deal(play.deal.rules, play.deal.seed)
    points = [(0, game.position.home, game.position.down)]
    for move, time_ms in read_log(play):
        game = game.play(move)
        if (counts := (game.position.home, game.position.down)) != points[-1][1:]:
            points.append((time_ms, *counts))
    return History(play.id, points)
