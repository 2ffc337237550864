"""A real `harpsite serve` process on loopback."""

import os
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.database import SiteDatabase
from tests.support.services import free_port

HARPSITE = str(Path(sys.executable).with_name("harpsite"))


def site_environment(data_dir, **variables):
    ours = ("HARP_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    # No deals are made ahead of need, which would take a core from the tests.
    plain = {"HARP_POOL_SIZE": "0", "HARP_DAILY_WEEK": "fair", "HARP_TOURNAMENT_EVERY": "0"}
    return {**inherited, "HARP_DATA_DIR": str(data_dir), **plain, **variables}


class Server(SiteDatabase):
    def __init__(self, data_dir, *arguments, program=HARPSITE, **variables):
        self.data_dir = Path(data_dir)
        self.command = [program, "serve", *arguments]
        self.environment = site_environment(data_dir, **variables)
        self.log = self.data_dir / f"server-{id(self)}.log"
        self.port = free_port()
        self.process = None
        self.has_gentle_deals = program == HARPSITE

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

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

    def run(self, *arguments):
        """Runs another `harpsite` command on the same site."""
        command = [self.command[0], *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def tracebacks(self):
        text = self.log.read_text()
        return text if "Traceback" in text else ""
