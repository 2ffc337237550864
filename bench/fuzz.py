"""Mutated frames, records and requests against a real site: `python -m bench.fuzz`."""

import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import schemathesis

from games.engine import GAMES
from tests.fuzzing import frames, records
from tests.fuzzing.mutations import Mutator
from tests.fuzzing.pool import fill_pool
from tests.fuzzing.site import FORMS, PAGES, SOCKETS, Site
from tests.support.client import Client
from tests.support.push import PushService
from tests.support.sites import POSTGRES, SQLITE, Sites

Visitor = Callable[[], Any]


def fuzz_frames(visitor: Visitor, seed: str) -> Counter[str]:
    outcomes, site = Counter[str](), Site(visitor, seed)
    for key in GAMES:
        outcomes += frames.win_among_mutants(site.owner, key, seed, mutants_a_move=40).outcomes
    for path in SOCKETS:
        outcomes += frames.pester(site.owner.socket(site.address(path)), site.mutator, 500)
    return outcomes


def fuzz_records(visitor: Visitor, seed: str) -> Counter[str]:
    mutator, http = Mutator(seed), visitor().http

    def upload(text: str) -> Any:
        answer = http.post("/api/v1/replays", content=text)
        assert answer.status_code in (200, 422), text
        return answer.json()

    mutants = [records.upload_changed_move, records.upload_changed_field] * 200
    return Counter(mutant(upload, mutator, key) for key in GAMES for mutant in mutants)


def fuzz_requests(visitor: Visitor, seed: str, push: Any) -> Counter[str]:
    site, statuses = Site(visitor, seed, push), Counter[int]()
    schema = schemathesis.openapi.from_dict(site.owner.get("/openapi.json"))
    for _ in range(5):
        site.send_every_request(schema)
        statuses.update(site.open_changed_page(path) for path in PAGES * 3)
        statuses.update(site.submit_changed_form(*form) for form in FORMS)
    outcomes = Counter({f"page {status}": count for status, count in statuses.items()})
    for outcome, count in site.mutants.items():
        outcomes["served" if "/" in outcome else outcome] += count
    return outcomes


Fuzzer = Callable[[Visitor, str], Counter[str]]
KINDS = {"frames": 450_000, "records": 35_000, "requests": 15_000}


def run_batch(server: Any, fuzz: Fuzzer, seed: str) -> Counter[str]:
    with ExitStack() as clients:
        return fuzz(lambda: clients.enter_context(closing(Client(server))), seed)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--backend", choices=(SQLITE, POSTGRES), default=SQLITE)
    parser.add_argument("--seed", default="1")
    for kind, count in KINDS.items():
        parser.add_argument(f"--{kind}", type=int, default=count, help="at least so many")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Sites(Path(folder), lambda name: Path(tempfile.mkdtemp(name, dir=folder))) as sites,
        PushService() as push,
    ):
        variables = {"HARP_RATE_LIMITS": "off", "HARP_PUSH_SERVICES": push.url}
        server = sites.make(options.backend, **variables).start()
        sites.callback(lambda: print(server.tracebacks(), end="", file=sys.stderr))
        sites.callback(server.stop)
        fuzzers: list[Fuzzer] = [fuzz_frames, fuzz_records, partial(fuzz_requests, push=push)]
        for kind, fuzz in zip(KINDS, fuzzers, strict=True):
            outcomes, began = Counter[str](), time.monotonic()
            while outcomes.total() < getattr(options, kind):
                fill_pool(server, each=30)
                seed = f"{options.seed} {options.backend} {outcomes.total()}"
                outcomes += run_batch(server, fuzz, seed)
                print(kind, outcomes.total(), file=sys.stderr)
            print(f"{outcomes.total():,} {kind} in {time.monotonic() - began:.0f} s")
            for outcome, count in outcomes.most_common():
                print(f"{count:9,} {outcome}", flush=True)
        if server.tracebacks():
            sys.exit("The server logged a traceback.")


if __name__ == "__main__":
    main()
