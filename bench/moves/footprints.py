"""What a board costs to load, a play to keep, and a small site to run."""

import asyncio
import time
from contextlib import suppress

import psutil
import psycopg
from playwright.async_api import Browser, async_playwright

from bench.moves import scripts
from bench.moves.clients import PATIENCE_SECONDS
from bench.moves.measures import Figures
from bench.moves.results import Results
from bench.moves.systems import Harp
from tests.support import programs
from tests.support.client import Client
from tests.support.services import wait_until
from tests.support.vectors import moves_of

SLOW_LINE = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
PLAYS, MOVES = 1000, 200


async def _loading(browser: Browser, harp: Harp) -> Figures:
    page, requests = await browser.new_page(), []
    page.on("request", lambda request: requests.append(request))
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINE})
    began = time.perf_counter()
    await page.goto(f"{harp.servers[0].url}/play/endless-harp/1", wait_until="commit")
    await page.wait_for_function("() => document.querySelector('[data-card]')", polling=20)
    took = time.perf_counter() - began
    await page.wait_for_load_state("networkidle")
    await page.context.close()
    return {"requests": len(requests), "board_s": took}


async def cold_board(results: Results) -> None:
    """A new visitor opens a practice deal in Chromium, until its cards show."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=programs.chromium())
        for name, checkout in results.versions.items():
            with Harp("daphne", checkout=checkout) as harp:
                await _loading(browser, harp)  # To warm the server up.
                for _ in range(results.rounds):
                    await results.note("a cold board", name, _loading(browser, harp))


def _bytes_of_plays(harp: Harp) -> int:
    """With their deals and indexes, and without the free space that later rows would reuse."""
    [server] = harp.servers
    if server.is_on_postgres:
        size = "pg_total_relation_size(relid) FROM pg_stat_user_tables WHERE relname"
        with psycopg.connect(server.environment["DATABASE_URL"], autocommit=True) as database:
            database.execute("VACUUM FULL")
    else:
        size = "pgsize FROM dbstat JOIN sqlite_schema USING (name) WHERE tbl_name"
        server.sql("VACUUM")
    return sum(size for (size,) in server.sql(f"SELECT {size} LIKE 'plays%'"))


async def _storing(harp: Harp) -> Figures:
    [server] = harp.servers
    before = _bytes_of_plays(harp)
    players, _ = harp.players("practice", PLAYS, scripts.wins(MOVES))
    # Moves come at uneven times, which is what takes most of a packed log's space.
    noise = "floor(random() * 1999)" if server.is_on_postgres else "abs(random()) % 1999"
    server.sql(f"UPDATE plays_loggedmove SET time_ms = seq * 2000 + {noise}")
    server.sql("UPDATE plays_play SET end_reason = 'resigned', ended_at = started_at")
    if not harp.is_baseline:
        wait_until(lambda: not server.sql("SELECT 1 FROM plays_loggedmove LIMIT 1"), 120)
    return {"play_bytes": (_bytes_of_plays(harp) - before) / len(players)}


async def disk(results: Results) -> None:
    """Once each, as nothing varies."""
    for database, postgres in (("SQLite", False), ("PostgreSQL", True)):
        for name, checkout in results.versions.items():
            with Harp("daphne", postgres=postgres, checkout=checkout) as harp:
                await results.note(f"a finished play on {database}", name, _storing(harp))


def _use_everything(harp: Harp) -> None:
    """A race against a bot on a deal from the pool, a hint, a search and a review."""
    player = Client(harp.servers[0]).as_guest()
    race = player.post("/races", game="milligan-harp", length="sprint")
    player.post(f"/races/{race['id']}/bots", strength="strong")
    racing = player.sit(race)
    player.post(f"/races/{race['id']}/ready")
    racing.until("state", seq=0)
    practising = player.practise()
    practising.play(moves_of()[:30])
    for question in ("hint", "solution"):
        player.post(f"/plays/{practising.play_id}/{question}")
    racing.resign()
    wait_until(lambda: player.get(f"/races/{race['id']}")["state"] == "finished", PATIENCE_SECONDS)
    review = player.post(
        "/reviews", format=1, game="milligan-harp", seed="vector-0", moves=moves_of()[:60]
    )
    wait_until(lambda: player.get(f"/reviews/{review['id']}")["state"] == "done", PATIENCE_SECONDS)
    player.close()


async def _holding(harp: Harp) -> Figures:
    """Pages that processes share are counted once, as a container's limit counts them."""
    root, most = psutil.Process(harp.parts["server"][0].pid), 0
    using = asyncio.create_task(asyncio.to_thread(_use_everything, harp))
    while not using.done():
        with suppress(psutil.NoSuchProcess):
            processes = (root, *root.children(recursive=True))
            most = max(most, sum(process.memory_full_info().pss for process in processes))
        await asyncio.wait([using], timeout=0.1)
    await using
    return {"megabytes": most / 1e6}


async def small_site(results: Results) -> None:
    for name, checkout in results.versions.items():
        with Harp("daphne", checkout=checkout, HARP_POOL_SIZE="2") as harp:
            await results.note("a small site", name, _holding(harp))
