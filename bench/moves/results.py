"""The figures of a run."""

import asyncio
import sys
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path
from statistics import median

from bench.moves import measures
from bench.moves.measures import Figures


class Results:
    """Every run's figures, by part and then by what was run."""

    def __init__(self, rounds: int, seconds: float, baseline: Path | None) -> None:
        self.rounds, self.seconds, self.baseline = rounds, seconds, baseline
        self.runs: dict[str, dict[str, list[Figures]]] = defaultdict(lambda: defaultdict(list))

    @property
    def versions(self) -> dict[str, Path | None]:
        """The checkouts to compare."""
        return {"now": None, **({"baseline": self.baseline} if self.baseline else {})}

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
