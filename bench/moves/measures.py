"""One run of each measurement. Every one is bounded in sockets, moves and time."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random
from statistics import median, quantiles
from typing import Any

import httpx

from bench.moves import scripts
from bench.moves.clients import PATIENCE_SECONDS, RESULT, Client, open_all
from bench.moves.scripts import Script
from bench.moves.systems import Harp, Race, System, hanging_up

Figures = dict[str, float]

WARM_UP_MOVES = 3
SETTLE_SECONDS = 1


def _racers(races: list[Race]) -> list[Client]:
    return [racer for race in races for racer in race.racers]


def _meter(system: System) -> Callable[[float], Figures]:
    """Gives the CPU that each part has used since this call, for each of so many things."""

    def read() -> Figures:
        spent = {part: system.cpu_seconds(part) for part in system.parts}
        return {**spent, "side_threads": spent["server"] - system.event_loop_seconds()}

    before = read()
    return lambda count: {f"{k}_us": 1e6 * (now - before[k]) / count for k, now in read().items()}


async def _play_for(clients: list[Client], seconds: float, most: int = 10**6) -> None:
    """Each makes its next move as soon as the last is acknowledged."""
    deadline = time.perf_counter() + seconds

    async def play(client: Client) -> None:
        last = min(len(client.moves), client.sent + most)
        while client.sent < last and time.perf_counter() < deadline:
            await client.make_move()

    await asyncio.wait_for(asyncio.gather(*map(play, clients)), seconds + PATIENCE_SECONDS)


async def _lost(races: list[Race], spectators: list[Client]) -> int:
    """How many rivals and spectators are left without a play's last move."""
    audiences = [(race, race.racers) for race in races]
    audiences += [(race, [one]) for race, one in zip(races, spectators, strict=False)]
    owed = [
        (hearer, racer)
        for race, hearers in audiences
        for hearer in hearers
        for racer in race.racers
    ]
    # Shorter than Harp's resync takes, so that only a broadcast can have brought it.
    with suppress(TimeoutError):
        waits = (hearer.until(racer.play, racer.sent) for hearer, racer in owed)
        await asyncio.wait_for(asyncio.gather(*waits), 1.5)
    return sum(hearer.heard.get(racer.play, 0) < racer.sent for hearer, racer in owed)


async def saturation(
    system: System, seconds: float, sockets: int = 200, games: list[Script] | None = None
) -> Figures:
    races = system.races(sockets // 2, games or scripts.wins())
    with hanging_up(clients := _racers(races)):
        await open_all(clients)
        await _play_for(clients, seconds, WARM_UP_MOVES)
        # After a rush, the server still has each racer's report to send.
        await asyncio.sleep(sockets // 1000 * 3)
        before = sum(client.sent for client in clients)
        cpu_for_each, began = _meter(system), time.perf_counter()
        await _play_for(clients, seconds)
        wall, moves = time.perf_counter() - began, sum(client.sent for client in clients) - before
        cpu = cpu_for_each(moves)
        return {
            **cpu,
            "moves_a_second": moves / wall,
            "busy": cpu["server_us"] * moves / wall / 1e6,
            "lost": await _lost(races, []) if system.broadcasts else 0,
        }


async def move_at_random(racers: list[Client], seconds: float, moves_a_second: float) -> None:
    """Moves are sent on a schedule, at random, whether or not the server keeps up."""
    random, due = Random(racers[0].sent), time.perf_counter()
    for racer in racers:
        racer.heard_at, racer.sent_at = [], {}
    for _ in range(int(seconds * moves_a_second)):
        due += random.expovariate(moves_a_second)
        if (early := due - time.perf_counter()) > 0.001:
            await asyncio.sleep(early)
        await random.choice(racers).send_move()
    acknowledged = asyncio.gather(*(racer.until(racer.play, racer.sent) for racer in racers))
    await asyncio.wait_for(acknowledged, PATIENCE_SECONDS)


def acknowledgements(racers: list[Client]) -> Figures:
    return _percentiles("ack", [ms for racer in racers for ms in _delays(racer, racer)])


async def latency(system: System, seconds: float, moves_a_second: float) -> Figures:
    races = system.races(100, scripts.wins())
    spectators = [system.spectator(race) for race in races[:10]] if system.broadcasts else []
    racers = _racers(races)
    with hanging_up(clients := racers + spectators):
        await open_all(clients)
        await _play_for(racers, seconds, WARM_UP_MOVES)
        for spectator in spectators:
            spectator.heard_at = []
        await move_at_random(racers, seconds, moves_a_second)
        lost = await _lost(races, spectators) if system.broadcasts else 0
    watched = zip(races, spectators, strict=False)
    return {
        "moves_a_second": moves_a_second,
        **acknowledgements(racers),
        **_percentiles(
            "watch", [ms for race, s in watched for r in race.racers for ms in _delays(r, s)]
        ),
        "lost": lost,
    }


def _delays(racer: Client, hearer: Client) -> list[float]:
    """For each move, the milliseconds until a frame that covers it."""
    waiting, delays = list(racer.sent_at.items())[::-1], []
    for play, seq, heard_at in hearer.heard_at or ():
        while play == racer.play and waiting and waiting[-1][0] <= seq:
            delays.append(1000 * (heard_at - waiting.pop()[1]))
    return delays


def _percentiles(name: str, values: list[float]) -> Figures:
    if not values:
        return {}
    cuts = quantiles(values, n=100)
    return {f"{name}_p{share}_ms": cuts[share - 1] for share in (50, 95, 99)}


async def spectating(system: System, seconds: float, crowd: int = 1000) -> Figures:
    """Each move waits until everyone has seen the last, so that no frame is skipped."""
    [race] = system.races(1, scripts.wins())
    mover, spectators = race.racers[0], [system.spectator(race) for _ in range(crowd)]
    with hanging_up(clients := race.racers + spectators):
        await open_all(clients)
        await asyncio.sleep(3 * SETTLE_SECONDS)
        cpu, deadline = system.cpu_seconds(), time.perf_counter() + seconds
        while time.perf_counter() < deadline and mover.sent < len(mover.moves):
            await mover.send_move()
            async with asyncio.timeout(PATIENCE_SECONDS):
                for spectator in spectators:
                    await spectator.until(mover.play, mover.sent)
        return {"frame_us": 1e6 * (system.cpu_seconds() - cpu) / (crowd * mover.sent)}


async def burst(system: System, size: int = 100) -> Figures:
    singles: list[float] = []
    bursts: list[float] = []
    with hanging_up(clients := _racers(system.races(10, scripts.wins()))):
        await open_all(clients)
        for client in clients:
            for count in (1, 1, 1, 1, 1, size):
                await asyncio.sleep(0.02)
                began = time.perf_counter()
                for _ in range(count):
                    await client.send_move()
                await asyncio.wait_for(client.until(client.play, client.sent), PATIENCE_SECONDS)
                (singles if count == 1 else bursts).append(1000 * (time.perf_counter() - began))
    return {"single_ms": median(singles), "burst_ms": median(bursts)}


async def memory(system: System, sockets: int, made: int = 0) -> Figures:
    """Of a server that has had no other load. Each player has just moved."""
    races = system.races(sockets // 2, scripts.wins(made))
    with hanging_up(clients := _racers(races)):
        await open_all(clients[:20])
        await _play_for(clients[:20], 60, 1)
        before = system.resident_bytes()
        await open_all(clients[20:])
        await _play_for(clients[20:], 60, 1)
        await asyncio.sleep(SETTLE_SECONDS)
        return {"socket_kb": (system.resident_bytes() - before) / (sockets - 20) / 1000}


async def resting(system: System, sockets: int = 2000, seconds: int = 12) -> Figures:
    """What a connected racer costs in each second that they do not move."""
    with hanging_up(clients := _racers(system.races(sockets // 2, scripts.wins()))):
        await open_all(clients)
        await asyncio.sleep(3 * SETTLE_SECONDS)
        cpu_for_each = _meter(system)
        await asyncio.sleep(seconds)
        return cpu_for_each(sockets * seconds)


async def idling(harp: Harp, seconds: int = 20) -> Figures:
    """What a process with no socket costs each second."""
    await asyncio.sleep(4 * SETTLE_SECONDS)
    cpu_for_each = _meter(harp)
    await asyncio.sleep(seconds)
    return cpu_for_each(seconds)


async def whole_races(harp: Harp, count: int = 30) -> Figures:
    """A race of two from its making to its result, through the API, less its moves and its deal."""

    async def post(path: str, token: str = "", **body: str) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return (await api.post(path, headers=headers, json=body)).raise_for_status().json()

    async def race(tokens: list[str]) -> None:
        made = await post("/races", tokens[0], game="endless-harp", seed="bench")
        await asyncio.gather(*(take_part(f"/races/{made['id']}", token) for token in tokens))

    async def take_part(path: str, token: str) -> None:
        play = (await post(f"{path}/join", token))["play"]
        await post(f"{path}/ready", token)
        with hanging_up([client := Client(harp.url(f"/ws/v1/plays/{play}"), play, None, token)]):
            await client.open()
            await client.socket.send('{"type":"resign"}')
            await client.until(RESULT, 0)

    base = f"{harp.servers[0].url}/api/v1"
    few = httpx.Limits(max_connections=4)
    async with httpx.AsyncClient(base_url=base, limits=few, timeout=60, trust_env=False) as api:
        pairs = [[(await post("/guests"))["token"] for _ in range(2)] for _ in range(count)]
        cpu_for_each = _meter(harp)
        await asyncio.wait_for(asyncio.gather(*map(race, pairs)), PATIENCE_SECONDS)
        return cpu_for_each(count)
