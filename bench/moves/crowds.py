"""Crowds that watch, arrive and come back, on this release and on the baseline."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from random import random
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp

from bench.moves import scripts
from bench.moves.clients import PATIENCE_SECONDS, Client
from bench.moves.measures import SETTLE_SECONDS, Figures
from bench.moves.mixed import SECONDS_A_MOVE, connected, cookies_of, moving
from bench.moves.open_pages import pages_open
from bench.moves.results import Results
from bench.moves.systems import Harp
from bench.moves.visitors import PATIENT_SECONDS, DeadPage, Socket, Visitor
from harpsite.serving import caddy
from tests.support.services import free_port

VIEWERS = {"now": 2000, "baseline": 20}
"""The baseline could not carry many more."""
ENTRIES_A_SECOND = 5


async def _cpu_during(harp: Harp, work: Awaitable[object]) -> float:
    """In cores."""
    cpu, began = harp.cpu_seconds(), time.perf_counter()
    await work
    return (harp.cpu_seconds() - cpu) / (time.perf_counter() - began)


async def _cost_of_viewers(
    harp: Harp, page: str, cookies: Any, count: int, news: Callable[[], Awaitable[object]]
) -> Figures:
    alone = await _cpu_during(harp, news())
    async with pages_open(harp, cookies, page=page, viewers=count):
        await asyncio.sleep(2 * SETTLE_SECONDS)
        cores = await _cpu_during(harp, news()) - alone
    await asyncio.sleep(2 * SETTLE_SECONDS)
    return {"viewers": count, "cores": cores, "viewer_us": 1e6 * cores / count}


async def viewers(results: Results) -> None:
    """Accounts look on while 100 play the daily, and while five a second enter a tournament."""
    seconds, [script] = PATIENT_SECONDS, scripts.wins()[:1]
    for name, checkout in results.versions.items():
        with Harp("daphne", checkout=checkout) as harp:
            players, _ = harp.players("daily", 100, [script])
            tokens = harp.make("followers", count=VIEWERS[name])["tokens"]
            cookies = harp.cookies([players[0].token, *tokens[1:]])
            page = f"/daily/endless-harp/{datetime.now(UTC).date()}"

            async def play(players: list[Client] = players) -> None:
                await moving(players, seconds, len(players) / SECONDS_A_MOVE)

            async with connected(players):
                for _ in range(results.rounds):
                    run = _cost_of_viewers(harp, page, cookies, VIEWERS[name], play)
                    await results.note("a daily's viewers", name, run)
            for _ in range(results.rounds):
                made = harp.make("tournament", count=30, seed=script.seed, time_limit=60)
                page = f"/tournaments/{made['id']}"
                coming = iter(harp.make("followers", count=200)["tokens"])

                async def fill(harp: Harp = harp, page: str = page, coming: Any = coming) -> None:
                    for _ in range(int(seconds * ENTRIES_A_SECOND)):
                        entering = harp.call("POST", f"{page}/join", next(coming))
                        await asyncio.gather(entering, asyncio.sleep(1 / ENTRIES_A_SECOND))

                run = _cost_of_viewers(harp, page, cookies, VIEWERS[name], fill)
                await results.note("a tournament's viewers", name, run)


@contextmanager
def _behind_the_proxy(checkout: Path | None) -> Iterator[tuple[Harp, str]]:
    site = f"https://127.0.0.1:{(port := free_port())}"
    public = {
        "HARP_PUBLIC_URL": site,
        "HARP_TRUSTED_PROXIES": "127.0.0.1",
        "HARP_RATE_LIMITS": "on",
    }
    with (
        Harp("daphne", checkout=checkout, **public) as harp,  # type: ignore[arg-type]
        TemporaryDirectory() as folder,
        caddy.start(f"127.0.0.1:{port}", harp.port, Path(folder)),
    ):
        yield harp, site


async def _arriving(harp: Harp, site: str, count: int = 200) -> Figures:
    made = harp.make("tournament", count=2, seed=scripts.wins()[0].seed, time_limit=600)
    page, headers = f"/tournaments/{made['id']}", {"Authorization": f"Bearer {made['tokens'][0]}"}
    async with aiohttp.request(
        "POST", f"{site}/api/v1{page}/start", headers=headers, ssl=False
    ) as it:
        it.raise_for_status()
    await asyncio.sleep(4)
    async with AsyncExitStack() as stack:
        phones = [Visitor(site, {}, is_baseline=harp.is_baseline) for _ in range(count)]
        for phone in phones:
            await stack.enter_async_context(phone)

        async def arrive(phone: Visitor) -> bool:
            with suppress(DeadPage, aiohttp.ClientError, TimeoutError):
                await asyncio.wait_for(phone.enter_tournament(page), PATIENCE_SECONDS)
                return True
            return False

        cpu, began = harp.cpu_seconds(), time.perf_counter()
        served = sum(await asyncio.gather(*map(arrive, phones)))
        spent, took = harp.cpu_seconds() - cpu, time.perf_counter() - began
    return {"visitor_ms": 1000 * spent / count, "last_s": took, "failed": count - served}


async def arrivals(results: Results) -> None:
    """200 phones on one network scan a running tournament's code at once."""
    for _ in range(results.rounds):
        for name, checkout in results.versions.items():
            with Harp("daphne", checkout=checkout) as harp:
                await results.note("arrivals", name, _arriving(harp, harp.servers[0].url))
            with _behind_the_proxy(checkout) as (harp, site):
                await results.note("arrivals behind the proxy", name, _arriving(harp, site))


async def _race(visitor: Visitor, racer: Client) -> Socket:
    stored = [racer.sent]

    def hear(frame: str) -> None:
        if frame.startswith('{"type":"state"'):
            stored[0] = json.loads(frame)["seq"]

    async def move() -> None:
        while True:
            await asyncio.sleep(2 * SECONDS_A_MOVE * random())
            await socket.is_live.wait()
            assert socket.connection
            with suppress(aiohttp.ClientError, OSError):
                await socket.connection.send_str(racer.frame(stored[0] + 1))

    socket = visitor.hold(f"/plays/{racer.play}", hear)
    await socket.is_live.wait()
    await visitor.hold("/me").is_live.wait()
    visitor.keep_doing(move())
    return socket


async def _restarting(harp: Harp, count: int) -> Figures:
    races, [server] = harp.races(count // 2, scripts.wins(150), rated=True), harp.servers
    racers, gate = [racer for race in races for racer in race.racers], asyncio.Semaphore(20)
    cookies = cookies_of(harp, racers)

    def count_races(which: str) -> int:
        return int(server.sql(f"SELECT count(*) FROM races_race WHERE {which}")[0][0])

    async with AsyncExitStack() as stack:

        async def arrive(racer: Client, cookie: dict[str, str]) -> Socket:
            visitor = Visitor(server.url, cookie, is_baseline=harp.is_baseline)
            async with gate:
                return await _race(await stack.enter_async_context(visitor), racer)

        sockets = await asyncio.gather(*map(arrive, racers, cookies))
        await asyncio.sleep(5 * SETTLE_SECONDS)
        if count_races("NOT rated"):
            raise RuntimeError("Races were unrated before the restart.")
        began = time.perf_counter()
        await asyncio.to_thread(server.stop)
        await asyncio.to_thread(server.start)
        restart = time.perf_counter() - began
        await asyncio.wait(
            [asyncio.create_task(each.is_live.wait()) for each in sockets], timeout=90
        )
        back = time.perf_counter() - began
        await asyncio.sleep(max(3, 14 - back))
        return {
            "unrated_percent": 100 * count_races("NOT rated") / len(races),
            "restart_s": restart,
            "all_back_s": back,
        }


async def restart(results: Results) -> None:
    """Rated racers, each at move 150 and moving, while the server is stopped and started."""
    for _ in range(results.rounds):
        for count in (1000, 2000):
            for name, checkout in results.versions.items():
                with Harp("daphne", checkout=checkout) as harp:
                    run = _restarting(harp, count)
                    await results.note(f"a restart under {count:,}", name, run)
