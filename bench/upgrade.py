"""Times the upgrade of an aged site from release 0.1.0: `python -m bench.upgrade CHECKOUT`."""

import subprocess
import tempfile
import time
from argparse import ArgumentParser
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from tests.support import aged
from tests.support.client import Client
from tests.support.server import HARPSITE, Server
from tests.support.services import Postgres

KEPT = (
    *("players_player", "plays_play", "plays_loggedmove", "races_seat"),
    *("daily_attempt", "ratings_ratingchange", "leaderboards_entry"),
)


def row_counts(server: Any) -> dict[str, int]:
    return {table: server.sql(f"SELECT count(*) FROM {table}")[0][0] for table in KEPT}


def fill(server: Any, checkout: Path, plays: int, days: int) -> None:
    server.run("migrate").check_returncode()
    command = [checkout / ".venv/bin/python", aged.__file__, str(plays), str(days)]
    old = {"DJANGO_SETTINGS_MODULE": "harpsite.settings", "PYTHONPATH": str(checkout)}
    subprocess.run(command, env={**server.environment, **old, "PYTHONSAFEPATH": "1"}, check=True)


def use_everything(server: Any) -> int:
    with closing(Client(server)) as client:
        client.log_in("Member0")
        for method, path, body in (calls := aged.calls("Member0")):
            headers = {"X-CSRFToken": client.http.cookies["csrftoken"]}
            if client.http.request(method, path, json=body, headers=headers).is_error:
                raise RuntimeError(f"{method} {path} failed.")
    return len(calls)


def upgrade(checkout: Path, plays: int, days: int, on_postgres: bool) -> str:
    with ExitStack() as stack:
        variables = {"HARP_RATE_LIMITS": "off"}
        if on_postgres:
            postgres = Postgres(fsync=True).start()
            stack.callback(postgres.remove)
            variables["DATABASE_URL"] = postgres.url()
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = Server(folder, program=checkout / ".venv/bin/harpsite", **variables)
        fill(server, checkout, plays, days)
        before = row_counts(server)
        server.command[0], began = HARPSITE, time.monotonic()
        server.run("migrate").check_returncode()
        seconds = time.monotonic() - began
        if row_counts(server) != before:
            raise RuntimeError(f"{before} became {row_counts(server)}.")
        stack.callback(server.start().stop)
        served = use_everything(server)
        if faults := server.tracebacks():
            raise RuntimeError(faults)
    return f"{before['plays_play']:,} plays in {seconds:.0f} s; {served} pages and calls answered"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a checkout of 0.1.0, after its `make test`")
    parser.add_argument("--plays", type=int, default=2_000_000)
    parser.add_argument("--days", type=int, default=1000)
    options = parser.parse_args()
    for database in ("SQLite", "PostgreSQL"):
        size = options.plays, options.days
        print(database, upgrade(options.checkout.resolve(), *size, database != "SQLite"))


if __name__ == "__main__":
    main()
