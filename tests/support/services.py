"""Throwaway PostgreSQL and Redis servers on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
import redis

from tests.support import programs


def wait_until(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.05)
    return value


def free_port():
    """Below the ports that clients are given, so that it is still free after a restart."""
    while True:
        port = 12_000 + secrets.randbelow(20_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Postgres:
    def __init__(self, fsync=False):
        self.program, initdb = programs.postgres("postgres"), programs.postgres("initdb")
        self.port, self.fsync = free_port(), fsync
        self.folder = Path(tempfile.mkdtemp(prefix="harp-postgres-"))
        # It refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        subprocess.run(
            [initdb, "-D", "data", "-U", "harp", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"],
            cwd=self.folder,
            user=self.user,
            check=True,
            capture_output=True,
        )

    def url(self, database="postgres"):
        return f"postgres://harp@127.0.0.1:{self.port}/{database}"

    def start(self):
        settings = {"listen_addresses": "127.0.0.1", "max_connections": 300, "fsync": self.fsync}
        options = [f"--{name}={value}" for name, value in settings.items()]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [self.program, "-D", "data", "-p", str(self.port), "-k", "", *options],
                cwd=self.folder,
                user=self.user,
                stderr=log,
            )
        wait_until(self._answers, 60)
        return self

    def crash(self):
        """No checkpoint and no goodbye: the next start recovers from its log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def remove(self):
        self.crash()
        shutil.rmtree(self.folder)

    def new_database(self, like="template0", name=None):
        name = name or f"site_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
        return self.url(name)

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True
        return False


class Redis:
    def __init__(self):
        self.program, self.port = programs.redis(), free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self):
        self.process = subprocess.Popen(
            [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""],
            stdout=subprocess.DEVNULL,
        )
        wait_until(self._answers)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url, retry=None) as client:
            return client.ping()
        return False


def family(process):
    """A process that we started, and all that it has started."""
    root = psutil.Process(process.pid)
    return [root, *root.children(recursive=True)]


def have_ended(processes):
    """An orphan may stay a zombie, where nothing reaps it."""
    return all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in processes)
