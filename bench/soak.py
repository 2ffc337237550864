"""Random faults, one after another, against two real processes: `python -m bench.soak`."""

import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from tests.faults.absentees import Absentees
from tests.faults.company import Company
from tests.faults.crowd import Crowd
from tests.faults.faults import FragileSite
from tests.faults.mangler import Mangler

FAULTS_A_CROWD = 10
RACES = 2
ATTEMPTS = 2
LONG_OUTAGE_SECONDS = 30


def faults(site: Any, manglers: list[Any], random: Random) -> dict[str, Callable[[Any], None]]:
    def mangle(crowd: Any) -> None:
        for share in (0.06, 0):
            for mangler in manglers:
                mangler.share = share
            crowd.await_moves(10)

    return {
        "one process killed": lambda crowd: site.kill_one(crowd, random.randrange(2)),
        "both processes killed": site.kill_both,
        "a rolling restart": site.restart_in_turn,
        "Redis restarted": site.restart_redis,
        "PostgreSQL crashed": site.crash_postgres,
        "writes failing": site.fill_the_disk,
        "frames dropped, repeated and delayed": mangle,
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, choices=range(1, 1001), default=100, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random, done, began = Random(options.seed), Counter[str](), time.monotonic()
    moves = races = rounds = invitations = uploads = pushes = 0
    with tempfile.TemporaryDirectory() as folder, FragileSite(Path(folder), fsync=True) as site:
        manglers = [site.enter_context(Mangler(server, options.seed)) for server in site.servers]
        choices = faults(site, manglers, random)
        while left := options.faults - done.total():
            with (
                Crowd(site.servers, RACES, doors=manglers, attempts=ATTEMPTS) as crowd,
                Company(site.servers, manglers) as company,
                Absentees(site.servers, manglers, site.push) as absentees,
            ):
                for _ in range(min(left, FAULTS_A_CROWD)):
                    if done:
                        choices[name := random.choice(list(choices))](crowd)
                    else:
                        name = f"Redis away for {LONG_OUTAGE_SECONDS} s"
                        site.restart_redis(crowd, LONG_OUTAGE_SECONDS)
                    crowd.await_moves()
                    crowd.await_spectators()
                    done[name] += 1
                    print(done.total(), name, file=sys.stderr)
                # It raises if a move is missing or doubled, or a client or a result differs.
                moves, races = moves + crowd.finish_and_check(), races + RACES
                apart, sent, pushed = absentees.finish_and_check()
                pushes += pushed
                moves, races, uploads = moves + apart, races + 1, uploads + sent
                made, scored, answered = company.finish_and_check()
                moves, rounds, invitations = moves + made, rounds + scored, invitations + answered
        tracebacks = sum(server.tracebacks().count("Traceback") for server in site.servers)
    for name, count in done.most_common():
        print(f"{count:4} {name}")
    print(
        f"{moves:,} acknowledged moves, each in the log once; {races} races, each with one result"
    )
    print(f"{rounds} rounds, each played and scored once; {invitations} invitations, each kept")
    print(f"{uploads} games from offline, each stored once and packed; {pushes} results pushed")
    print(f"{tracebacks} tracebacks in the servers' logs; {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
