"""The parts of the benchmark. In each round every rival runs in turn, so that noise is shared."""

import asyncio
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from statistics import median

from bench.moves import measures, scripts
from bench.moves.measures import Figures
from bench.moves.systems import Boardgame, Echo, Floor, Harp, System, Textbook

WARM_UP_SECONDS = 3


class Results:
    """Every run's figures, by part and then by what was run."""

    def __init__(self, rounds: int, seconds: float) -> None:
        self.rounds, self.seconds = rounds, seconds
        self.runs: dict[str, dict[str, list[Figures]]] = defaultdict(lambda: defaultdict(list))

    def median(self, part: str, name: str, figure: str) -> float:
        return median(run[figure] for run in self.runs[part][name])

    def ratio(self, figure: str, top: tuple[str, str], bottom: tuple[str, str]) -> float:
        """The median of each round's own ratio."""
        pairs = zip(*(self.runs[part][name] for part, name in (top, bottom)), strict=False)
        return float(median(above[figure] / below[figure] for above, below in pairs))

    async def note(self, part: str, name: str, run: Awaitable[Figures]) -> None:
        self.runs[part][name].append(figures := await run)
        shown = ", ".join(f"{key} {value:.4g}" for key, value in figures.items())
        print(f"{part}, {name}: {shown}", file=sys.stderr, flush=True)
        await asyncio.sleep(measures.SETTLE_SECONDS)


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
            for name in (*_HARP, *_RIVALS):
                half = results.median("peers", name, "moves_a_second") / 2
                run = measures.latency(systems[name], results.seconds, half)
                await results.note("half", name, run)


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
    early, late = (scripts.wanderings(made, 60) for made in (20, 2000))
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
        with Harp("daphne", pool_size=10**6) as harp:
            await results.note("solver", "busy", measures.latency(harp, results.seconds, half))


async def crowds(results: Results) -> None:
    """Once each: these take long, and vary little."""
    for name, make in _HARP.items():
        with make() as harp:
            await results.note("memory", name, measures.memory(harp, 5000, made=150))
        with make() as harp:
            await results.note("reconnection", name, measures.reconnection(harp))
    for name, make in _RIVALS.items():
        with make() as rival:
            await results.note("memory", name, measures.memory(rival, 1000))


async def scaled_out(results: Results) -> None:
    with Harp("uvicorn", scaled_out=True) as harp:
        for _ in range(results.rounds):
            await results.note("scaled_out", "a race", measures.whole_races(harp))
        for _ in range(results.rounds):
            await results.note("scaled_out", "a move", measures.saturation(harp, results.seconds))
        await results.note("scaled_out", "a second at rest", measures.resting(harp))


PARTS = {part.__name__: part for part in (peers, spectators, growth, solver, crowds, scaled_out)}
