"""Measure the cost of a move beside its peers. All load stays on loopback."""

import platform
import resource
from argparse import ArgumentParser
from pathlib import Path

import uvloop

from bench.moves import report
from bench.moves.results import Results
from bench.moves.rounds import PARTS


def main() -> None:
    parser = ArgumentParser(prog="python -m bench.moves", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--rounds", type=int, choices=range(1, 21), default=3, metavar="N")
    parser.add_argument("--seconds", type=int, choices=range(1, 11), default=4, metavar="S")
    parser.add_argument("--chart", type=Path, help="where to write an SVG of the peers")
    parser.add_argument("--baseline", type=Path, help="an installed checkout of release 0.2.0")
    options = parser.parse_args()

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    results = Results(options.rounds, options.seconds, options.baseline)
    for part in options.parts:
        uvloop.run(PARTS[part](results))
    print(platform.python_implementation(), platform.python_version(), platform.platform())
    print("", *report.tables(results), sep="\n\n")
    if options.chart and "peers" in results.runs:
        options.chart.write_text(report.chart(results))


main()
