"""Invitations, idle visitors, and a player whom thousands follow."""

import asyncio
import time
from itertools import cycle
from statistics import median

from bench.moves import scripts
from bench.moves.clients import Listener, open_all
from bench.moves.measures import Figures
from bench.moves.mixed import connected, moving
from bench.moves.results import Results
from bench.moves.systems import Harp, hanging_up

FOLLOWERS, VISITORS, TRIES = 5000, 500, 40
IDLE_SECONDS = 20


async def _delivery(harp: Harp) -> Figures:
    """The median time from sending each to its arrival, one at a time."""
    made = harp.make("followers", count=TRIES)
    [race] = harp.races(1, scripts.wins(), beside=True)
    mover, spectator = race.racers[0], harp.spectator(race)
    receivers = [Listener(harp.url("/ws/v1/me"), token) for token in made["tokens"]]
    invitations, moves = [], []
    async with connected([mover, spectator, *receivers]):
        for receiver, name in zip(receivers, made["names"], strict=True):
            began = time.time()
            body = {"to": name, "game": "endless-harp"}
            sent = await harp.call("POST", "/invitations", made["followed"], **body)
            await receiver.frame_with("activity", "invitations")
            invitations.append(receiver.latest_at["activity"] - began)
            await harp.call("DELETE", f"/invitations/{sent['id']}", made["followed"])
            await asyncio.sleep(0.05)
            began = time.time()
            await mover.send_move()
            await spectator.until(mover.play, mover.sent)
            moves.append(time.time() - began)
    return {"invitation_ms": 1000 * median(invitations), "move_ms": 1000 * median(moves)}


async def _transactions(harp: Harp) -> Figures:
    """PostgreSQL counts them. A query outside a transaction counts as one."""
    count = "SELECT sum(xact_commit + xact_rollback) FROM pg_stat_database"
    await asyncio.sleep(IDLE_SECONDS / 2 + 2)  # Its counts can be ten seconds behind.
    [(before,)] = harp.servers[0].sql(count)
    await asyncio.sleep(IDLE_SECONDS)
    return {"queries_a_second": float(harp.servers[0].sql(count)[0][0] - before) / IDLE_SECONDS}


async def _come_and_go(harp: Harp, token: str) -> None:
    """Hiding and showing that one is online tells followers the same as leaving and coming."""
    for shown in cycle((False, True)):
        await harp.call("PUT", "/me/preferences", token, shows_online=shown)
        await asyncio.sleep(6)


async def people(results: Results) -> None:
    with Harp("daphne", postgres=True) as harp:
        await results.note("visitors", "none", _transactions(harp))
        tokens = harp.make("followers", count=VISITORS)["tokens"]
        async with connected([Listener(harp.url("/ws/v1/me"), token) for token in tokens]):
            await results.note("visitors", f"{VISITORS} idle", _transactions(harp))
    with Harp("daphne") as harp:
        await results.note("delivery", "a quiet site", _delivery(harp))
        made, seconds = harp.make("followers", count=FOLLOWERS), 3 * results.seconds
        me = [Listener(harp.url("/ws/v1/me"), t) for t in (made["followed"], *made["tokens"])]
        with hanging_up(me):
            await open_all(me)
            racers = [racer for race in harp.races(100, scripts.wins()) for racer in race.racers]
            async with connected(racers):
                for _ in range(results.rounds):
                    await results.note("followers", "quiet", moving(racers, seconds, 200))
                    told = me[-1].received
                    coming = asyncio.create_task(_come_and_go(harp, made["followed"]))
                    await results.note("followers", "told", moving(racers, seconds, 200))
                    coming.cancel()
                    await asyncio.sleep(10)
                    if me[-1].received == told:
                        raise RuntimeError("A follower was told nothing.")
