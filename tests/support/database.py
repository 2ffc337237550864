"""Reading and changing what a site stores, behind its back."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

import psycopg

from games.core.plays.packed_text import unpack
from games.engine.packing import pack
from tests.support.vectors import moves_of, practice_sprint


class SiteDatabase:
    """A subclass has a `data_dir`, and an `environment` that may name a database elsewhere."""

    has_gentle_deals = True
    """False for a site that an old release serves."""

    @property
    def is_on_postgres(self):
        return "DATABASE_URL" in self.environment

    def sql(self, statement, *values):
        if self.is_on_postgres:
            with psycopg.connect(self.environment["DATABASE_URL"]) as db:
                db.execute("SET LOCAL TimeZone = 'UTC'")
                rows = db.execute(statement.replace("?", "%s"), values or None)
                return rows.fetchall() if rows.description else []
        with closing(sqlite3.connect(self.data_dir / "harp.sqlite3", timeout=20)) as db, db:
            return db.execute(statement, values).fetchall()

    def log_of(self, play_id):
        """A play's moves, whether they are in rows, packed, or wrongly both."""
        rows = self.sql(
            "SELECT seq, text FROM plays_loggedmove WHERE play_id = ?"
            " UNION ALL SELECT 0, text FROM plays_packedlog WHERE play_id = ? ORDER BY 1",
            *(play_id, play_id),
        )
        return [move for seq, text in rows for move, _ in ([(text, 0)] if seq else unpack(text))]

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

    def stock_pool(self, *seeds, game="milligan-harp"):
        """Makes the pool these deals, whose winning lines the tests know."""
        self.sql("DELETE FROM plays_pooleddeal")
        for seed in seeds:
            self.sql(
                "INSERT INTO plays_pooleddeal (game, seed, grade, is_fair, winning_line)"
                " VALUES (?, ?, 'medium', true, ?) ON CONFLICT DO NOTHING",
                *(game, seed, " ".join(moves_of(game, seed))),
            )
        if self.has_gentle_deals:
            self.sql("UPDATE plays_pooleddeal SET is_gentle = true")

    def stock_sprints(self, *numbers, game="milligan-harp"):
        """Makes the pool these practice sprints, whose wins the tests know."""
        self.sql("DELETE FROM plays_pooleddeal")
        for sprint in (practice_sprint(game, number) for number in numbers):
            record = sprint.record
            self.sql(
                "INSERT INTO plays_pooleddeal (game, seed, grade, is_fair, winning_line, opening,"
                " start, allowance, par_moves, par_ms) VALUES (?, ?, ?, false, ?, ?, ?, ?, ?, ?)",
                *(game, record.seed, sprint.grade, " ".join(map(str, record.moves))),
                " ".join(map(str, record.moves[: record.opening])),
                *(pack(record.start().position), sprint.allowance, sprint.par_moves, sprint.par_ms),
            )

    def skip_countdown(self, race_id):
        self.sql(
            "UPDATE races_race SET starts_at = ?, due_at = ? WHERE id = ? AND state = 'countdown'",
            *(self.stamp(), self.stamp(), race_id),
        )

    def skip_own_countdown(self, play_id):
        [(race_id,)] = self.sql("SELECT race_id FROM races_seat WHERE play_id = ?", play_id)
        self.sql("UPDATE races_seat SET own_start = ? WHERE play_id = ?", self.stamp(), play_id)
        self.sql("UPDATE races_race SET due_at = ? WHERE id = ?", self.stamp(), race_id)

    @staticmethod
    def stamp(**offset):
        """Now, or some time from now, as the database stores it."""
        return (datetime.now(UTC) + timedelta(**offset)).replace(tzinfo=None).isoformat(" ")
