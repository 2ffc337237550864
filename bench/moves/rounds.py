"""The parts of the benchmark. In each round every rival runs in turn, so that noise is shared."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import ExitStack

from bench.moves import measures, scripts
from bench.moves.aged import aged
from bench.moves.crowds import arrivals, restart, viewers
from bench.moves.footprints import cold_board, disk, small_site
from bench.moves.mixed import daily, nuisances
from bench.moves.people import people
from bench.moves.results import Results
from bench.moves.systems import Boardgame, Echo, Floor, Harp, System, Textbook
from bench.moves.tournaments import tournament

WARM_UP_SECONDS = 3


def _start(stack: ExitStack, makers: Mapping[str, Callable[[], System]]) -> dict[str, System]:
    return {name: stack.enter_context(make()) for name, make in makers.items()}


_HARP: dict[str, Callable[[], System]] = {
    "Harp on daphne": lambda: Harp("daphne"),
    "Harp on uvicorn": lambda: Harp("uvicorn"),
}


_RIVALS: dict[str, Callable[[], System]] = {
    "Echo": Echo,
    "Textbook": lambda: Textbook("daphne"),
    "boardgame.io": Boardgame,
}
_FLOORS: dict[str, Callable[[], System]] = {
    "Floor on daphne": lambda: Floor("daphne"),
    "Floor on uvicorn": lambda: Floor("uvicorn"),
}


async def peers(results: Results) -> None:
    with ExitStack() as stack:
        systems = _start(stack, {**_HARP, **_RIVALS, **_FLOORS})
        for name, system in systems.items():
            # Node's compiler needs some 20,000 moves to halve boardgame.io's cost.
            for _ in range(4 if name == "boardgame.io" else 1):
                await measures.saturation(system, WARM_UP_SECONDS)
        for _ in range(results.rounds):
            for name, system in systems.items():
                await results.note("peers", name, measures.saturation(system, results.seconds))
        for _ in range(results.rounds):
            rates = {name: results.median("peers", name, "moves_a_second") for name in systems}
            # All get one load, but for the textbook design, which could not carry it.
            shared = min(rates[name] for name in (*_HARP, "Echo", "boardgame.io")) / 2
            for name in (*_HARP, *_RIVALS):
                run = measures.latency(systems[name], results.seconds, min(shared, rates[name] / 2))
                await results.note("latency", name, run)


async def spectators(results: Results) -> None:
    rivals: dict[str, Callable[[], System]] = {
        "Groups on daphne": lambda: Textbook("daphne"),
        "Groups on uvicorn": lambda: Textbook("uvicorn"),
    }
    with ExitStack() as stack:
        systems = _start(stack, {**_HARP, **rivals})
        for _ in range(results.rounds):
            for name, system in systems.items():
                await results.note("spectators", name, measures.spectating(system, results.seconds))


async def growth(results: Results) -> None:
    """More sockets, longer plays and bursts, on daphne."""
    seconds = results.seconds
    early, late = (scripts.wanderings(made, 60) for made in (scripts.EARLY, scripts.LATE))
    with Harp("daphne") as harp:
        for _ in range(results.rounds):
            await results.note("growth", "200", measures.saturation(harp, seconds))
            await results.note("growth", "2,000", measures.saturation(harp, seconds, 2000))
            await results.note("growth", "early", measures.saturation(harp, 60, games=early))
            await results.note("growth", "late", measures.saturation(harp, 60, games=late))
            await results.note("growth", "burst", measures.burst(harp))


async def solver(results: Results) -> None:
    """The busy site's pool is never full, so its worker never rests."""
    for _ in range(results.rounds):
        with Harp("daphne") as harp:
            half = (await measures.saturation(harp, results.seconds))["moves_a_second"] / 2
            await results.note("solver", "idle", measures.latency(harp, results.seconds, half))
        with Harp("daphne", HARP_POOL_SIZE="1000000") as harp:
            await results.note("solver", "busy", measures.latency(harp, results.seconds, half))


async def memory(results: Results) -> None:
    """Once each: these take long, and vary little."""
    for name, make in _HARP.items():
        with make() as harp:
            await results.note("memory", name, measures.memory(harp, 5000, made=150))
    for name, make in _RIVALS.items():
        with make() as rival:
            await results.note("memory", name, measures.memory(rival, 1000))


async def scaled_out(results: Results) -> None:
    for name, count in (("one process", 1), ("four processes", 4)):
        with Harp("uvicorn", postgres=True, processes=count) as harp:
            for _ in range(results.rounds):
                await results.note(name, "a race", measures.whole_races(harp))
            for _ in range(results.rounds):
                await results.note(name, "a move", measures.saturation(harp, results.seconds))
            await results.note(name, "a second at rest", measures.resting(harp))


async def at_rest(results: Results) -> None:
    """The two sites are measured at the same time. Nobody is connected to either."""
    with Harp("uvicorn", postgres=True) as empty, Harp("uvicorn", postgres=True) as full:
        full.races(10_000, scripts.wins())
        full.servers[0].sql("ANALYZE")
        sites = {"no race": empty, "10,000 races": full}
        for _ in range(results.rounds):
            runs = (results.note("at_rest", name, measures.idling(s)) for name, s in sites.items())
            await asyncio.gather(*runs)


async def baseline(results: Results) -> None:
    """This version beside the one that `--baseline` names."""
    if not results.baseline:
        return
    versions = results.versions
    with ExitStack() as stack:
        harps = {n: stack.enter_context(Harp("daphne", checkout=c)) for n, c in versions.items()}
        for harp in harps.values():
            await measures.saturation(harp, WARM_UP_SECONDS)
        for _ in range(results.rounds):
            for name, harp in harps.items():
                await results.note("a move", name, measures.saturation(harp, results.seconds))
    with ExitStack() as stack:
        for name, checkout in versions.items():
            harp = Harp("uvicorn", postgres=True, processes=2, checkout=checkout)
            harps[name] = stack.enter_context(harp)
            await measures.whole_races(harp, 4)
        for _ in range(results.rounds):
            for name, harp in harps.items():
                await results.note("a race", name, measures.whole_races(harp))


PARTS = {
    part.__name__: part
    for part in (
        *(peers, spectators, growth, solver, memory, scaled_out),
        *(daily, tournament, people, nuisances, aged, at_rest, baseline),
        *(viewers, arrivals, restart, cold_board, disk, small_site),
    )
}
