"""Identifies the player behind a socket, and closes it if their credentials are revoked."""

import asyncio
import logging
from functools import cached_property

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import transaction
from django.utils.translation import gettext

from games.ids import new_id
from games.players.credentials import SocketCredentials
from games.players.models import Player
from games.runtime.live import close_codes
from games.runtime.live.consumer import LiveConsumer
from games.runtime.live.hub import Broadcast, hub
from games.runtime.live.threads import in_thread
from games.runtime.refusals import Refusal

logger = logging.getLogger(__name__)

ROOM = "players"
hub.standing_rooms.add(ROOM)
SOCKETS_A_PLAYER = 32


class PlayerConsumer(LiveConsumer):
    player_id: str | None = None

    @cached_property
    def person(self) -> str:
        """Who is counted for this socket. Each anonymous socket counts as someone else."""
        return self.player_id or new_id()

    async def identify(self) -> Player | None:
        await hub.follow(ROOM, _hear)
        player = await in_thread(SocketCredentials.of(self.scope).player)
        if player:
            if settings.RATE_LIMITS and len(_sockets.get(player.id, ())) >= SOCKETS_A_PLAYER:
                raise Refusal(429, "too_many_sockets", gettext("Close some of your other tabs."))
            self.player_id = self.caller.player = player.id
            _sockets.setdefault(player.id, []).append(self)
            self.at_exit.callback(self._forget, player.id)
        return player

    async def require_player(self) -> Player:
        if player := await self.identify():
            return player
        raise Refusal(
            401, "unauthenticated", gettext("This socket needs a token or a login cookie.")
        )

    def _forget(self, player_id: str) -> None:
        _sockets[player_id].remove(self)
        if not _sockets[player_id]:
            del _sockets[player_id]


_sockets: dict[str, list[PlayerConsumer]] = {}
_checks: set[asyncio.Task[None]] = set()


def recheck_sockets(player: Player) -> None:
    """Have every process test the credentials of this player's sockets again."""
    notice = Broadcast("recheck", 0, player.id)
    transaction.on_commit(lambda: hub.publish_from_thread(ROOM, notice))


def recheck_every_socket() -> None:
    """Check every socket, for use after Redis was away and notices may have been lost."""
    _recheck([socket for sockets in _sockets.values() for socket in sockets])


def _hear(notice: Broadcast) -> None:
    _recheck(list(_sockets.get(notice.text, ())))


def _recheck(sockets: list[PlayerConsumer]) -> None:
    async def one_by_one() -> None:
        for socket in sockets:
            try:
                player = await in_thread(SocketCredentials.of(socket.scope).player)
            except Refusal:
                player = None
            except DatabaseError:
                logger.warning("A socket's credentials could not be checked.")
                socket.outbox.close(close_codes.UNAVAILABLE)
                continue
            if player is None or player.id != socket.player_id:
                socket.outbox.close(close_codes.UNAUTHENTICATED)

    if sockets:
        _checks.add(check := asyncio.create_task(one_by_one()))
        check.add_done_callback(_checks.discard)
