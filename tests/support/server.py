"""A real `harpsite serve` process on loopback."""

import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx

from tests.support.vectors import moves_of

HARPSITE = str(Path(sys.executable).with_name("harpsite"))


def wait_until(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.05)
    return value


def site_environment(data_dir, **variables):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("HARP_", "DJANGO_"))}
    # No deals are made ahead of need, which would take a core from the tests.
    return {**inherited, "HARP_DATA_DIR": str(data_dir), "HARP_POOL_SIZE": "0", **variables}


class Server:
    def __init__(self, data_dir, *arguments, program=HARPSITE, **variables):
        self.data_dir = Path(data_dir)
        self.command = [program, "serve", *arguments]
        self.environment = site_environment(data_dir, **variables)
        self.log = self.data_dir / f"server-{id(self)}.log"
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Starts it, on the same port if it has run before."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                env=self.environment,
                cwd=self.data_dir,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        greeting = re.search(r":(\d+)/", self.process.stdout.readline())
        assert greeting, self.log.read_text()
        self.port = int(greeting[1])
        httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).raise_for_status()
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.communicate(timeout=20)
            finally:
                self.process.kill()

    def sql(self, statement, *values):
        """Looks at or changes what is stored, behind the server's back."""
        with closing(sqlite3.connect(self.data_dir / "harp.sqlite3", timeout=20)) as db, db:
            return db.execute(statement, values).fetchall()

    def stock_pool(self, *seeds, game="milligan-harp"):
        """Puts deals whose winning lines the tests know where races and dailies will draw them."""
        for seed in seeds:
            self.sql(
                "INSERT INTO plays_pooleddeal (game, seed, grade, is_fair, winning_line)"
                " VALUES (?, ?, 'medium', true, ?) ON CONFLICT DO NOTHING",
                *(game, seed, " ".join(moves_of(game, seed))),
            )

    def skip_countdown(self, race_id):
        self.sql(
            "UPDATE races_race SET starts_at = ?, due_at = ? WHERE id = ? AND state = 'countdown'",
            *(self.stamp(), self.stamp(), race_id),
        )

    @staticmethod
    def stamp(**offset):
        """Now, or some time from now, as the database stores it."""
        return (datetime.now(UTC) + timedelta(**offset)).replace(tzinfo=None).isoformat(" ")

    def tracebacks(self):
        text = self.log.read_text()
        return text if "Traceback" in text else ""
