"""The lobby's two sockets: its lists, and the queue for a quick match."""

import asyncio
import logging
from functools import partial

from django.db import Error as DatabaseError

from games.contests.races.models import Seat
from games.core.pages import find_rules
from games.core.terms.categories import Category
from games.features.lobby import queued
from games.features.lobby.ghosts import pick_ghost
from games.features.lobby.listing import read_lobby
from games.features.lobby.matching import check_in, check_out
from games.players.models import Player
from games.players.socket_auth import PlayerConsumer
from games.runtime.live import close_codes
from games.runtime.live.consumer import LiveConsumer
from games.runtime.live.frames import Frame, encode_as
from games.runtime.live.shared_lists import SharedList
from games.runtime.live.threads import in_thread
from games.runtime.refusals import Refusal

logger = logging.getLogger(__name__)

SECONDS_BEFORE_AN_OFFER = 3

LISTS = SharedList("lobby", lambda _: encode_as("lobby", read_lobby()))


class Queued(Frame, frozen=True, tag="queued"):
    waits_for: str | None = None
    """The path of a game of the player's whose clock is running. Pairing waits for its end."""


class Offer(Frame, frozen=True, tag="offer"):
    ghost: str | None


class Matched(Frame, frozen=True, tag="matched"):
    race: str
    play: str


class LobbyConsumer(LiveConsumer):
    async def enter(self) -> None:
        await self.follow_list(LISTS)


class QueueConsumer(PlayerConsumer):
    """A player is in the queue for as long as this socket is open.

    Sockets that name a `length` share the player: the first queue to find a match seats them.
    """

    _changed: asyncio.Event | None = None
    _is_gone = _is_shared = False

    async def enter(self) -> None:
        player = await self.require_player()
        rules = find_rules(self.scope["url_route"]["kwargs"]["game"])
        length = self.query("length")
        category, self._is_shared = Category.of(rules, length), length is not None
        seat = await self._check_in(player, category, arriving=True)
        self.reply(Queued())
        self._changed = asyncio.Event()
        _waits.add(wait := asyncio.create_task(self._wait(player, category, seat, self._changed)))
        wait.add_done_callback(_waits.discard)

    def leave(self) -> None:
        super().leave()
        self._is_gone = True
        if self._changed:
            self._changed.set()

    async def _check_in(self, player: Player, category: Category, *, arriving: bool) -> Seat | None:
        asking = partial(check_in, player, category, arriving=arriving, shared=self._is_shared)
        return await in_thread(asking)

    async def _wait(
        self, player: Player, category: Category, seat: Seat | None, changed: asyncio.Event
    ) -> None:
        offer_at: float | None = asyncio.get_running_loop().time() + SECONDS_BEFORE_AN_OFFER
        queued.listen(changed, player.id, category.key)
        try:
            while not seat:
                try:
                    async with asyncio.timeout_at(offer_at):
                        await changed.wait()
                except TimeoutError:
                    offer_at = None
                    self.reply(Offer(await in_thread(pick_ghost, category, player)))
                    continue
                changed.clear()
                if self._is_gone or self.outbox.is_closing:
                    await in_thread(check_out, player, category)
                    return
                seat = await self._check_in(player, category, arriving=False)
            self.reply(Matched(seat.race_id, seat.play_id))
        except Refusal as refusal:
            self.outbox.close(close_codes.for_status(refusal.status))
        except DatabaseError as error:
            logger.warning("The queue could not use the database: %s", error)
            self.outbox.close(close_codes.UNAVAILABLE)
        finally:
            queued.stop_listening(changed)


# This keeps each task alive after its socket closes, so that it can delete the ticket.
_waits: set[asyncio.Task[None]] = set()
