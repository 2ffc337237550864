"""Each page and API call on a site with 2,000,000 plays, against one with 20,000."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from statistics import median
from typing import Any

from bench.moves.results import Results
from bench.moves.systems import Harp
from tests.support.aged import REGULARS, calls
from tests.support.client import Client

SITES = {"20,000": (20_000, 200), "2,000,000": (2_000_000, 1000)}
"""Plays and days. The person who asks has played three games on every one of the days."""
REPEATS = 9


async def aged(results: Results) -> None:
    for database in ("SQLite", "PostgreSQL"):
        with ExitStack() as stack:
            make = partial(Harp, "daphne", postgres=database == "PostgreSQL")
            servers = {size: stack.enter_context(make(aged=past)) for size, past in SITES.items()}
            for action, by_size in _time_everything(servers).items():
                figures = {f"{size} ms": 1000 * median(times) for size, times in by_size.items()}
                small, large = figures.values()
                results.runs[database][action].append({**figures, "ratio": large / small})
        print(f"aged, {database}: done", file=sys.stderr)


def _time_everything(sites: dict[str, Harp]) -> dict[str, dict[str, list[float]]]:
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    def timed(action: str, size: str, request: Callable[[], Any]) -> None:
        began = time.perf_counter()
        answer = request()
        times[action][size].append(time.perf_counter() - began)
        if answer.status_code >= 400:
            raise RuntimeError(f"{action} was answered {answer.status_code}.")

    clients = {size: Client(harp.servers[0]) for size, harp in sites.items()}
    for client in clients.values():
        client.log_in("Member0")
    for _ in range(REPEATS):
        for method, path, body in calls("Member0"):
            for size, client in clients.items():
                headers = {"X-CSRFToken": client.http.cookies["csrftoken"]}
                request = partial(client.http.request, method, path, json=body, headers=headers)
                timed(f"{method} {path}{' resume' * ('resume' in (body or ()))}", size, request)
    for number in range(1, REGULARS):
        for size, harp in sites.items():
            client = Client(harp.servers[0])
            client.http.get("/")
            timed("logging in", size, partial(client.log_in, f"member{number}"))
            path = "/accounts/bot/" if number % 2 else "/accounts/delete/"
            timed(f"POST {path}", size, partial(client.submit, path))
    return times
