"""Servers on either back end, started from a copy of a site that has been set up once."""

import shutil
from contextlib import ExitStack
from functools import cached_property

from filelock import FileLock

from tests.support.server import Server
from tests.support.services import Postgres, Redis

SQLITE, POSTGRES = ("sqlite-daphne", "postgres-redis-uvicorn")


class Sites(ExitStack):
    """`shared` is a folder that every process of the test run can see."""

    postgres_allowed = True
    """False during a test that lacks the `postgres` marker."""

    def __init__(self, shared, new_folder):
        super().__init__()
        self._shared, self._new_folder = shared, new_folder
        self._standing = {}

    @property
    def postgres(self):
        assert self.postgres_allowed, "A test that needs PostgreSQL has the `postgres` marker."
        return self._postgres

    @cached_property
    def _postgres(self):
        postgres = Postgres().start()
        self.callback(postgres.remove)
        return postgres

    @cached_property
    def redis(self):
        redis = Redis().start()
        self.callback(redis.kill)
        return redis

    def standing(self, backend):
        """A server that many tests share. On PostgreSQL, it is two processes."""
        if backend not in self._standing:
            workers = ["--workers", "2"] if backend == POSTGRES else []
            self._standing[backend] = server = self.make(backend, *workers).start()
            self.callback(_stop_cleanly, server)
        return self._standing[backend]

    def make(self, backend, *arguments, **variables):
        """A new site's server, not yet started."""
        if backend == POSTGRES:
            arguments = ("--server", "uvicorn", *arguments)
            database = variables.get("DATABASE_URL") or self.new_database()
            variables = {"REDIS_URL": self.redis.url, **variables, "DATABASE_URL": database}
        folder = self._new_folder("site")
        (folder / "static").symlink_to(self.static_files)
        if "DATABASE_URL" not in variables:
            for file in self._template.glob("harp.sqlite3*"):
                shutil.copy(file, folder)
        return Server(folder, *arguments, **variables)

    @property
    def static_files(self):
        return self._template / "static"

    def new_database(self):
        return self.postgres.new_database(like=self._migrated)

    @cached_property
    def _migrated(self):
        url = self.postgres.new_database()
        migrating = Server(self._new_folder("migrating"), DATABASE_URL=url).run(
            "migrate", "--skip-checks"
        )
        assert migrating.returncode == 0, migrating.stderr
        return url.rpartition("/")[2]

    @cached_property
    def _template(self):
        def set_up(folder):
            shutil.copy(migrated_sqlite(self._shared), folder)
            Server(folder).start().stop()

        return made_once(self._shared / "template", set_up)


def migrated_sqlite(shared):
    """An empty database at today's migrations. Migrating takes seconds, and copying does not."""

    def migrate(folder):
        migrating = Server(folder).run("migrate", "--skip-checks")
        assert migrating.returncode == 0, migrating.stderr
        Server(folder).sql("PRAGMA wal_checkpoint(TRUNCATE)")

    return made_once(shared / "migrated", migrate) / "harp.sqlite3"


def made_once(folder, fill):
    """A folder that the first process to need it fills, while any other waits."""
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            (draft := folder.with_suffix(".draft")).mkdir(exist_ok=True)
            fill(draft)
            draft.rename(folder)
    return folder


def _stop_cleanly(server):
    server.stop()
    assert not server.tracebacks()
