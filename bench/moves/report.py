"""The results as Markdown tables, and as a chart."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from bench.moves.mixed import DAILIES
from bench.moves.results import Results
from bench.moves.tournaments import BACK_ENDS

DAPHNE, UVICORN = "Harp on daphne", "Harp on uvicorn"
TIMES = "\N{MULTIPLICATION SIGN}"
_SAVINGS = (
    ("a daily's viewers", "viewer_us", 20),
    ("a tournament's viewers", "viewer_us", 20),
    ("arrivals", "visitor_ms", 4),
    ("arrivals", "last_s", 4),
    ("a cold board", "board_s", 2),
    ("a finished play on SQLite", "play_bytes", 5),
    ("a finished play on PostgreSQL", "play_bytes", 5),
)
"""A part, its figure, and how many times less than the baseline's that should be."""
_CEILINGS = (
    *((name, "2,000", figure, 2) for name in BACK_ENDS for figure in ("boards_s", "standings_s")),
    *(("memory", name, "socket_kb", 80) for name in (DAPHNE, UVICORN)),
    ("a daily's viewers", "now", "cores", 0.25),
    ("a tournament's viewers", "now", "cores", 0.25),
    ("arrivals behind the proxy", "now", "failed", 0),
    ("a cold board", "now", "requests", 12),
    ("a restart under 1,000", "now", "unrated_percent", 2),
    ("a restart under 2,000", "now", "unrated_percent", 10),
    ("a small site", "now", "megabytes", 400),
)


def tables(results: Results) -> Iterator[str]:
    yield _table(["Measure", "Target", "Measured", ""], [*_targets(results), *_nuisances(results)])
    for part, runs in results.runs.items():
        names = list(dict.fromkeys(key for rounds in runs.values() for key in rounds[0]))
        rows = ([name, *(_cell(results, part, name, key) for key in names)] for name in list(runs))
        yield _table([part, *names], rows)


def _cell(results: Results, part: str, name: str, key: str) -> str:
    runs = results.runs[part][name]
    if key not in runs[0]:
        return ""
    # One lost frame in one round must show.
    is_fault = key in ("lost", "failed", "unrated")
    value = sum(run[key] for run in runs) if is_fault else results.median(part, name, key)
    return f"{value:,.0f}" if value >= 100 or is_fault else f"{value:.3g}"


def _targets(results: Results) -> Iterator[list[str]]:
    def ratio(part: str, figure: str, top: str, bottom: str) -> float | None:
        return (
            results.ratio(figure, (part, top), (part, bottom))
            if {top, bottom} <= results.runs.get(part, {}).keys()
            else None
        )

    def cpu(part: str, top: str, bottom: str) -> float | None:
        return ratio(part, "server_us", top, bottom)

    def frame(server: str) -> float | None:
        return ratio("spectators", "frame_us", f"Groups on {server}", f"Harp on {server}")

    burst = None
    if "growth" in results.runs:
        burst = results.median("growth", "burst", "burst_ms")
        burst /= results.median("growth", "burst", "single_ms")
    for measure, limit, is_most, value in (
        ("Against the echo, on daphne", 1, True, cpu("peers", DAPHNE, "Echo")),
        ("Against the textbook, on daphne", 10, False, cpu("peers", "Textbook", DAPHNE)),
        ("Against boardgame.io, on daphne", 1.5, False, cpu("peers", "boardgame.io", DAPHNE)),
        ("Against boardgame.io, on uvicorn", 2.5, False, cpu("peers", "boardgame.io", UVICORN)),
        ("A spectator's frame against groups, on daphne", 3, False, frame("daphne")),
        ("A spectator's frame against groups, on uvicorn", 10, False, frame("uvicorn")),
        ("2,000 sockets against 200", 1.25, True, cpu("growth", "2,000", "200")),
        ("Move 2,000 against move 20", 1.25, True, cpu("growth", "late", "early")),
        ("A burst of 100 against one move", 10, True, burst),
        (
            "p99 with the solver busy against idle",
            2,
            True,
            ratio("solver", "ack_p99_ms", "busy", "idle"),
        ),
        *(
            (
                f"p95 in {name}, against practice",
                2,
                True,
                ratio(name, "ack_p95_ms", "daily", "practice"),
            )
            for name in DAILIES
        ),
        *(
            (f"{measure}, in {name}", limit, True, ratio(name, figure, "2,000", against))
            for name in BACK_ENDS
            for measure, limit, figure, against in (
                ("p95 for 2,000 against practice", 2, "ack_p95_ms", "practice"),
                ("Bytes to each of 2,000 against 200", 1.25, "bytes", "200"),
            )
        ),
        (
            "p99 as 5,000 followers are told",
            1.25,
            True,
            ratio("followers", "ack_p99_ms", "told", "quiet"),
        ),
        *(
            (
                f"The worst call at 2,000,000 plays against 20,000, on {name}",
                2,
                True,
                _worst(results, name, "ratio"),
            )
            for name in ("SQLite", "PostgreSQL")
        ),
        (
            "At rest with 10,000 races against none",
            1.25,
            True,
            cpu("at_rest", "10,000 races", "no race"),
        ),
        ("A move against the baseline's", 1, True, cpu("a move", "now", "baseline")),
        *(
            (
                f"Against the baseline: {part}, {figure}",
                times,
                False,
                ratio(part, figure, "baseline", "now"),
            )
            for part, figure, times in _SAVINGS
        ),
    ):
        if value is not None:
            is_met = value <= limit if is_most else value >= limit
            unit = TIMES + ("" if is_most else " less")
            target = f"{'at most ' * is_most}{limit}{unit}"
            yield [measure, target, f"{value:.2f}{unit}", _verdict(is_met)]
    for part, name, figure, most in _CEILINGS:
        if part in results.runs:
            measured = _cell(results, part, name, figure)
            is_met = float(measured.replace(",", "")) <= most
            yield [f"{part}, {name}: {figure}", f"at most {most}", measured, _verdict(is_met)]


def _nuisances(results: Results) -> Iterator[list[str]]:
    for name in results.runs.get("nuisances", ()):
        times = results.ratio("ack_p99_ms", ("nuisances", name), ("nuisances", "quiet"))
        ms = results.median("nuisances", name, "ack_p99_ms")
        if name != "quiet":
            measured = f"{times:.2f}{TIMES}, {ms:.0f} ms"
            verdict = _verdict(times <= 3 or ms <= 100)
            yield [f"p99 beside {name}", f"at most 3{TIMES}, or 100 ms", measured, verdict]
    if megabytes := _worst(results, "peak memory", "megabytes"):
        yield ["Peak memory", "under 400 MB", f"{megabytes:.0f} MB", _verdict(megabytes < 400)]


def _worst(results: Results, part: str, figure: str) -> float | None:
    names = results.runs.get(part, ())
    return max((results.median(part, name, figure) for name in names), default=None)


def _verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def chart(results: Results) -> str:
    """An SVG of server CPU per move."""
    costs = {name: results.median("peers", name, "server_us") for name in results.runs["peers"]}
    marks = []
    for row, (name, cost) in enumerate(sorted(costs.items(), key=lambda item: item[1])):
        y, width = 44 + 32 * row, 430 * cost / max(costs.values())
        colour = "#0f6468" if name.startswith("Harp") else "#b9b09a"
        marks += [
            f'<text x="130" y="{y + 16}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="140" y="{y}" width="{width:.0f}" height="22" rx="3" fill="{colour}"/>',
            f'<text x="{147 + width:.0f}" y="{y + 16}">{cost:,.0f}</text>',
        ]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 {52 + 32 * len(costs)}"'
            ' font-family="sans-serif" font-size="14" fill="#1d2528">',
            '<rect width="100%" height="100%" rx="8" fill="#fffdf8"/>',
            '<text x="16" y="26" font-weight="bold">Server CPU per move, in microseconds</text>',
            *marks,
            "</svg>\n",
        ]
    )
