"""A tournament's round, from the waiting entrants to the standings."""

import asyncio
import json
import time
from collections.abc import Iterable
from datetime import datetime
from statistics import mean
from typing import Any

from bench.moves import scripts
from bench.moves.clients import PATIENCE_SECONDS, Client, Listener, open_all
from bench.moves.measures import Figures
from bench.moves.mixed import SECONDS_A_MOVE, connected, cookies_of, moving
from bench.moves.open_pages import pages_open
from bench.moves.results import Results
from bench.moves.systems import Harp, hanging_up

BACK_ENDS = {"a round on SQLite": False, "a round on PostgreSQL": True}
SPARE_SECONDS = 8


class _Board(Client):
    """A play's socket that is opened before the start, as the page's is."""

    dealt_at = 0.0
    received = 0

    async def open(self) -> None:
        await self.connect()
        await self.socket.send('{"type":"ping"}')
        await self.until("pong", 0)

    async def understand(self, message: bytes) -> Iterable[tuple[str, int]]:
        if message.startswith(b'{"type":"pong"'):
            return (("pong", 0),)
        self.received += len(message)
        self.dealt_at = self.dealt_at or time.time()
        return await super().understand(message)


async def _round(harp: Harp, count: int, seconds: float) -> Figures:
    """Everyone is still playing at the deadline, which is the most work for a round's end."""
    [script] = scripts.wins()[:1]
    limit = int(seconds) + SPARE_SECONDS
    made = harp.make("tournament", count=count, seed=script.seed, time_limit=limit)
    path, tokens = f"/tournaments/{made['id']}", made["tokens"]
    feeds = [Listener(harp.url(f"/ws/v1{path}"), token) for token in tokens]
    with hanging_up(feeds):
        await open_all(feeds)
        plays = [(await feed.frame_with("entry", "play"))["play"] for feed in feeds]
        boards: list[Any] = [
            _Board(harp.url(f"/ws/v1/plays/{play}"), play, script, token)
            for play, token in zip(plays, tokens, strict=True)
        ]
        async with pages_open(harp, harp.cookies(tokens)), connected(boards):
            before = sum(feed.received for feed in feeds)
            [times] = (await harp.call("POST", f"{path}/start", tokens[0]))["schedule"]
            start, end = (
                datetime.fromisoformat(times[k]).timestamp() for k in ("starts_at", "deadline")
            )
            async with asyncio.timeout(PATIENCE_SECONDS):
                for board in boards:
                    await board.until(board.play, 0)
                await asyncio.sleep(max(0, start + 3 - time.time()))
                acknowledged = await moving(boards, seconds, count / SECONDS_A_MOVE)
                for feed in feeds:
                    await feed.frame_with("tournament", "state", "finished")
            received = sum(each.received for each in (*feeds, *boards)) - before
    if not all(json.loads(feed.latest["entry"])["place"] for feed in feeds):
        raise RuntimeError("An entrant was not told their place.")
    return {
        **acknowledged,
        "boards_s": max(board.dealt_at for board in boards) - start,
        "standings_s": max(feed.latest_at["tournament"] for feed in feeds) - end,
        "bytes": received / count,
        "moves": mean(board.sent for board in boards),
    }


async def tournament(results: Results) -> None:
    seconds = 3 * results.seconds
    for name, postgres in BACK_ENDS.items():
        with Harp("daphne", postgres=postgres) as harp:
            practising, _ = harp.players("practice", 2000, scripts.wins()[:1])
            for _ in range(results.rounds):
                async with pages_open(harp, cookies_of(harp, practising)), connected(practising):
                    await results.note(name, "practice", moving(practising, seconds, 1000))
                await asyncio.sleep(5)  # The clocks of 2,000 practice plays are being stopped.
                for count in (200, 2000):
                    await results.note(name, f"{count:,}", _round(harp, count, seconds))
                await asyncio.sleep(5)
