"""The lobby's two sockets: its lists, and the queue for a quick match."""

import asyncio
import logging

from django.db import Error as DatabaseError
from django.utils import timezone

from games.contests.races.models import Seat
from games.contests.shared.contest import on_the_clock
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
from games.runtime.live.feeds import Feed
from games.runtime.live.frames import Frame, encode_as
from games.runtime.live.threads import in_thread
from games.runtime.refusals import Refusal

logger = logging.getLogger(__name__)

SECONDS_BEFORE_AN_OFFER = 3

LISTS = Feed[str]("lobby", lambda *_: encode_as("lobby", read_lobby()), every=1)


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
        await self.follow(LISTS)


class QueueConsumer(PlayerConsumer):
    """A player is in the queue for as long as this socket is open.

    They may wait in several at once: the first queue to find a match seats them.
    """

    _is_gone = False

    async def enter(self) -> None:
        player = await self.require_player()
        rules = find_rules(self.scope["url_route"]["kwargs"]["game"])
        category = Category.of(rules, self.query("length"))
        seat = await self._check_in(player, category)
        self.at_exit.callback(self._leave, changed := asyncio.Event())
        _waits.add(wait := asyncio.create_task(self._wait(player, category, seat, changed)))
        wait.add_done_callback(_waits.discard)

    def _leave(self, changed: asyncio.Event) -> None:
        self._is_gone = True
        changed.set()

    async def _check_in(self, player: Player, category: Category) -> Seat | None:
        seat, page = await in_thread(_check_in, player, category)
        self.show("queued", Queued(page).encode())
        return seat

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
                seat = await self._check_in(player, category)
            self.reply(Matched(seat.race_id, seat.play_id))
        except Refusal as refusal:
            self.outbox.close(close_codes.for_status(refusal.status))
        except DatabaseError as error:
            logger.warning("The queue could not use the database: %s", error)
            self.outbox.close(close_codes.UNAVAILABLE)
        finally:
            queued.stop_listening(changed)


def _check_in(player: Player, category: Category) -> tuple[Seat | None, str | None]:
    """Their seat if they have one. If not, the page of any game that their pairing waits for."""
    play = on_the_clock([player.id], timezone.now()).get(player.id)
    seat = check_in(player, category)
    return seat, play.own_page if play and not seat else None


# This keeps each task alive after its socket closes, so that it can delete the ticket.
_waits: set[asyncio.Task[None]] = set()


SOCKETS = {"queue/<slug:game>": QueueConsumer, "lobby": LobbyConsumer}
