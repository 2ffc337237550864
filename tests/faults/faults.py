"""A site of two processes with its own PostgreSQL and Redis, and what can befall it."""

import time
from contextlib import ExitStack

from tests.support.push import PushService
from tests.support.server import Server
from tests.support.services import Postgres, Redis, wait_until


class FragileSite(ExitStack):
    """Each fault is given the crowd, checks what must hold while it lasts, and is then mended."""

    def __init__(self, folder, fsync=False):
        super().__init__()
        self.postgres, self.redis = Postgres(fsync).start(), Redis().start()
        self.callback(self.postgres.remove)
        self.callback(self.redis.kill)
        self.push = self.enter_context(PushService())
        where = {"DATABASE_URL": self.postgres.url(), "REDIS_URL": self.redis.url}
        where["HARP_PUSH_SERVICES"] = self.push.url
        self.servers = [Server(folder, "--server", kind, **where) for kind in ("daphne", "uvicorn")]
        for server in self.servers:
            self.callback(server.start().stop)

    def kill_one(self, crowd, which=0):
        self.servers[which].kill()
        crowd.await_moves()
        self.servers[which].start()

    def kill_both(self, crowd):
        for server in self.servers:
            server.kill()
        for server in self.servers:
            server.start()

    def restart_in_turn(self, crowd):
        for server in self.servers:
            server.stop()
            assert server.process.returncode == 0
            crowd.await_moves()
            server.start()

    def restart_redis(self, crowd, away_seconds=0):
        self.redis.kill()
        back_at = time.monotonic() + away_seconds
        while time.monotonic() < back_at:
            crowd.await_moves()
            crowd.await_spectators()
        self.redis.start()

    def crash_postgres(self, crowd):
        told = _times_told(crowd)
        self.postgres.crash()
        wait_until(lambda: all(map(int.__gt__, _times_told(crowd), told)), 60)
        self.postgres.start()

    def fill_the_disk(self, crowd):
        told = _times_told(crowd)
        with self.servers[0].full_disk():
            wait_until(lambda: all(map(int.__gt__, _times_told(crowd), told)), 60)
            stored = dict(self.servers[0].sql("SELECT id, seq FROM plays_play"))
            assert all(racer.acknowledged <= stored[racer.play_id] for racer in crowd.racers)


def _times_told(crowd):
    return [racer.close_codes.count(4503) for racer in crowd.racers]
