"""Moves while the site does other work: the daily and its viewers, and then each nuisance."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

from bench.moves import measures, scripts
from bench.moves.clients import PATIENCE_SECONDS, Client, open_all
from bench.moves.measures import Figures
from bench.moves.nuisances import NUISANCES
from bench.moves.open_pages import pages_open
from bench.moves.results import Results
from bench.moves.scripts import Script
from bench.moves.systems import ROOT, Harp, hanging_up

SECONDS_A_MOVE = 2
DAILIES = {"the daily on SQLite": False, "the daily on PostgreSQL": True}
PLAYERS, VIEWERS = 2000, 1000


@asynccontextmanager
async def _meanwhile(harp: Harp, name: str, **facts: object) -> AsyncIterator[None]:
    """Run one of `nuisances.py` in a process of its own, so that it cannot delay our clients."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bench.moves.nuisances", name, str(harp.port), json.dumps(facts)),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        cwd=ROOT,
    )
    assert process.stdout
    try:
        await asyncio.wait_for(process.stdout.readline(), PATIENCE_SECONDS)
        yield
        answers, _ = await asyncio.wait_for(process.communicate(b""), PATIENCE_SECONDS)
        if process.returncode:
            raise RuntimeError(f"The nuisance {name} failed.")
        print(f"{name} was answered {answers.decode().strip()}", file=sys.stderr)
    finally:
        if process.returncode is None:
            process.kill()


@asynccontextmanager
async def connected(players: Sequence[Client]) -> AsyncIterator[None]:
    with hanging_up(players):
        await open_all(players)
        await asyncio.sleep(2 * measures.SETTLE_SECONDS)
        yield


async def moving(players: list[Client], seconds: float, rate: float) -> Figures:
    await measures.move_at_random(players, seconds, rate)
    return measures.acknowledgements(players)


def cookies_of(harp: Harp, players: Sequence[Client]) -> list[dict[str, str]]:
    return harp.cookies([player.token for player in players])


async def daily(results: Results) -> None:
    """The same number play the daily, while others look at its leaderboard, and practice."""
    game, seconds, rate = scripts.wins()[:1], 2 * results.seconds, PLAYERS / SECONDS_A_MOVE
    page = f"/daily/endless-harp/{datetime.now(UTC).date()}"
    for name, postgres in DAILIES.items():
        with Harp("daphne", postgres=postgres) as harp:
            practising, _ = harp.players("practice", PLAYERS, game)
            attempting, _ = harp.players("daily", PLAYERS, game)
            for _ in range(results.rounds):
                async with pages_open(harp, cookies_of(harp, practising)), connected(practising):
                    await results.note(name, "practice", moving(practising, seconds, rate))
                async with (
                    pages_open(harp, cookies := cookies_of(harp, attempting)),
                    pages_open(harp, cookies, page=page, viewers=VIEWERS),
                    connected(attempting),
                ):
                    await results.note(name, "daily", moving(attempting, seconds, rate))


async def nuisances(results: Results) -> None:
    """200 racers move once a second on a site with a past. Rate limits are on."""
    variables: dict[str, Any] = {"HARP_RATE_LIMITS": "on", "HARP_TRUSTED_PROXIES": "127.0.0.1"}
    seconds = 2 * results.seconds
    with Harp("daphne", aged=(200_000, 400), HARP_POOL_SIZE="2", **variables) as harp:
        longest = Script("bench", ("s", "u") * 4990, 9980)
        [long_race] = harp.races(1, [longest], size=8)
        # It is watched while it runs, and its plays can be replayed as they have ended.
        ended = "UPDATE plays_play SET end_reason = 'resigned', ended_at = started_at WHERE id = ?"
        long_plays = [racer.play for racer in long_race.racers[:4]]
        for play in long_plays:
            harp.servers[0].sql(ended, play)
        races = harp.races(100, scripts.wins(), beside=True)
        racers = [racer for race in races for racer in race.racers]
        with hanging_up(racers):
            await open_all(racers)
            await moving(racers, seconds, len(racers))  # To warm up.
            for turn in range(results.rounds):
                await results.note("nuisances", "quiet", moving(racers, seconds, len(racers)))
                for number, name in enumerate(NUISANCES):
                    network = f"10.0.{turn}.{number + 1}"
                    facts = {"race": long_race.id, "plays": long_plays, "turn": turn}
                    async with _meanwhile(harp, name, network=network, **facts):
                        await results.note("nuisances", name, moving(racers, seconds, len(racers)))
        results.runs["peak memory"]["any process"].append({"megabytes": harp.peak_megabytes()})
