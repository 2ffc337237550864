"""A real `harpsite serve` process on loopback."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import psycopg

from games.engine.packing import pack
from tests.support.services import free_port
from tests.support.vectors import moves_of, sprint

HARPSITE = str(Path(sys.executable).with_name("harpsite"))


def site_environment(data_dir, **variables):
    ours = ("HARP_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    # No deals are made ahead of need, which would take a core from the tests.
    plain = {"HARP_POOL_SIZE": "0", "HARP_DAILY_WEEK": "fair", "HARP_TOURNAMENT_EVERY": "0"}
    return {**inherited, "HARP_DATA_DIR": str(data_dir), **plain, **variables}


class Server:
    def __init__(self, data_dir, *arguments, program=HARPSITE, **variables):
        self.data_dir = Path(data_dir)
        self.command = [program, "serve", *arguments]
        self.environment = site_environment(data_dir, **variables)
        self.log = self.data_dir / f"server-{id(self)}.log"
        self.port = free_port()
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def is_on_postgres(self):
        return "DATABASE_URL" in self.environment

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                env=self.environment,
                cwd=self.data_dir,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        assert f":{self.port}/" in self.process.stdout.readline(), self.log.read_text()
        health = httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False, verify=False)
        health.raise_for_status()
        return self

    def sibling(self):
        """Another process of the same site, not yet started."""
        other = Server(self.data_dir)
        other.environment = self.environment
        return other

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
        if self.is_on_postgres:
            with psycopg.connect(self.environment["DATABASE_URL"]) as db:
                db.execute("SET LOCAL TimeZone = 'UTC'")
                rows = db.execute(statement.replace("?", "%s"), values or None)
                return rows.fetchall() if rows.description else []
        with closing(sqlite3.connect(self.data_dir / "harp.sqlite3", timeout=20)) as db, db:
            return db.execute(statement, values).fetchall()

    @contextmanager
    def moves_locked(self):
        """Storing a move has to wait. This yields a function that can still write."""
        if self.is_on_postgres:
            with psycopg.connect(self.environment["DATABASE_URL"]) as db:
                db.execute("LOCK TABLE plays_loggedmove IN SHARE MODE")
                yield self.sql
        else:
            with closing(sqlite3.connect(self.data_dir / "harp.sqlite3", timeout=20)) as db, db:
                db.execute("BEGIN IMMEDIATE")
                yield lambda statement, *values: db.execute(statement, values)

    @contextmanager
    def full_disk(self):
        """Every attempt to store a move fails, as it would with no space left."""
        trigger = "CREATE TRIGGER full_disk BEFORE INSERT ON plays_loggedmove"
        if self.is_on_postgres:
            self.sql(
                "CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql"
                " AS 'BEGIN RAISE disk_full; END'"
            )
            self.sql(f"{trigger} EXECUTE FUNCTION no_space()")
            yield
            self.sql("DROP FUNCTION no_space CASCADE")
        else:
            self.sql(f"{trigger} BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END")
            yield
            self.sql("DROP TRIGGER full_disk")

    def run(self, *arguments):
        """Runs another `harpsite` command on the same site."""
        command = [self.command[0], *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def stock_pool(self, *seeds, game="milligan-harp"):
        """Makes the pool these deals, whose winning lines the tests know."""
        self.sql("DELETE FROM plays_pooleddeal")
        for seed in seeds:
            self.sql(
                "INSERT INTO plays_pooleddeal (game, seed, grade, is_fair, winning_line)"
                " VALUES (?, ?, 'medium', true, ?) ON CONFLICT DO NOTHING",
                *(game, seed, " ".join(moves_of(game, seed))),
            )
        if self.command[0] == HARPSITE:
            self.sql("UPDATE plays_pooleddeal SET is_gentle = true")

    def stock_sprints(self, *numbers, game="milligan-harp"):
        """Makes the pool these practice sprints, whose wins the tests know."""
        self.sql("DELETE FROM plays_pooleddeal")
        for record in (sprint(game, number) for number in numbers):
            self.sql(
                "INSERT INTO plays_pooleddeal (game, seed, grade, is_fair, winning_line, opening,"
                " start) VALUES (?, ?, '', false, ?, ?, ?)",
                *(game, record.seed, " ".join(map(str, record.moves))),
                *(
                    " ".join(map(str, record.moves[: record.opening])),
                    pack(record.start().position),
                ),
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
