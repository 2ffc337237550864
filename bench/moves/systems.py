"""Each system under test, as real processes on loopback."""

import json
import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import psutil

from bench.moves.clients import BoardgameClient, Client, EchoClient
from bench.moves.scripts import Script
from games.ids import new_id
from tests.support.server import Server
from tests.support.services import Postgres, Redis, free_port, wait_until

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent


class Race(NamedTuple):
    id: str
    racers: list[Client]


class System(ExitStack):
    broadcasts = True
    parts: dict[str, list[Any]]
    """The processes that we started, by what they are. Each counts with its children."""
    port: int

    def races(self, count: int, scripts: list[Script]) -> list[Race]:
        raise NotImplementedError

    def spectator(self, race: Race) -> Client:
        return Client(self.url(f"/ws/v1/races/{race.id}/watch"))

    def url(self, path: str) -> str:
        return f"ws://127.0.0.1:{self.port}{path}"

    def cpu_seconds(self, part: str = "server") -> float:
        def spent(process: psutil.Process) -> float:
            # Those that have ended, such as a database's connections, are in `children_`.
            times = process.cpu_times()
            return times.user + times.system + times.children_user + times.children_system

        roots = [psutil.Process(process.pid) for process in self.parts[part]]
        return sum(spent(p) for root in roots for p in (root, *root.children(recursive=True)))

    def event_loop_seconds(self) -> float:
        """Of the servers' main threads. In Harp, nearly all the rest is the writer of moves."""
        return sum(
            thread.user_time + thread.system_time
            for process in self.parts["server"]
            for thread in psutil.Process(process.pid).threads()
            if thread.id == process.pid
        )

    def resident_bytes(self) -> int:
        return sum(psutil.Process(p.pid).memory_info().rss for p in self.parts["server"])

    def _launch(self, command: list[Any], **variables: str) -> None:
        environment = {**os.environ, "PYTHONPATH": str(ROOT), **variables}
        process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        self.callback(process.wait)
        self.callback(process.kill)
        self.parts = {"server": [process]}
        wait_until(self._is_listening, 60)

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _folder(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory(prefix="harp-bench-")))


class Harp(System):
    def __init__(
        self,
        server: str,
        *,
        postgres: bool = False,
        processes: int = 1,
        aged: tuple[int, int] | None = None,
        checkout: Path | None = None,
        **variables: str,
    ) -> None:
        """`aged` is the plays and days of its past. `checkout` is another version, installed."""
        super().__init__()
        variables = {"HARP_RATE_LIMITS": "off", **variables}
        self.parts, self._checkout = {}, checkout
        self._bin = checkout / ".venv" / "bin" if checkout else BIN
        if postgres:
            database, redis = Postgres(fsync=True).start(), Redis().start()
            self.callback(database.remove)
            self.callback(redis.kill)
            variables |= {"DATABASE_URL": database.url(), "REDIS_URL": redis.url}
            self.parts = {"postgres": [database.process], "redis": [redis.process]}
        folder, program = self._folder(), str(self._bin / "harpsite")
        self.servers = [
            Server(folder, "--server", server, program=program, **variables)
            for _ in range(processes)
        ]
        if aged:
            self.servers[0].run("migrate").check_returncode()
            self._run("tests.support.aged", *map(str, aged))
        for each in self.servers:
            self.callback(each.start().kill)
        self.parts["server"] = [each.process for each in self.servers]
        self.port = self.servers[0].port

    def races(self, count: int, scripts: list[Script], **options: Any) -> list[Race]:
        clients, rooms = self.players("race", count, scripts, **options)
        size = len(clients) // count
        return [Race(rooms[n], clients[n : n + size]) for n in range(0, len(clients), size)]

    def players(
        self, kind: str, count: int, scripts: list[Script], **options: Any
    ) -> tuple[list[Client], list[str]]:
        """Make `count` running games of a kind. Return their clients, and each one's room."""
        chosen = list(islice(cycle(scripts), count))
        games = [{"seed": script.seed, "before": script.moves[: script.made]} for script in chosen]
        order = {"kind": kind, "games": games, **options}
        seats = json.loads(self._run("bench.moves.populate", given=json.dumps(order)))
        # With two processes, every race has a racer on each.
        clients = [
            Client(
                f"ws://127.0.0.1:{server.port}/ws/v1/plays/{seat['play']}",
                *(seat["play"], chosen[number * count // len(seats)], seat["token"]),
            )
            for number, (seat, server) in enumerate(zip(seats, cycle(self.servers)))
        ]
        return clients, [seat["race"] for seat in seats]

    def make(self, what: str, **order: object) -> Any:
        given = json.dumps({"what": what, **order})
        return json.loads(self._run("bench.moves.populate_people", given=given))

    def cookies(self, tokens: list[str]) -> list[dict[str, str]]:
        script = (ROOT / "bench" / "moves" / "log_in.py").read_text()
        return list(json.loads(self._run(script, given=json.dumps(tokens), how="-c")))

    @property
    def is_baseline(self) -> bool:
        return self._checkout is not None

    async def call(self, method: str, path: str, token: str, **body: object) -> Any:
        headers, url = {"Authorization": f"Bearer {token}"}, f"{self.servers[0].url}/api/v1{path}"
        async with httpx.AsyncClient(timeout=60, trust_env=False, verify=False) as api:
            answer = await api.request(method, url, headers=headers, json=body or None)
        return answer.raise_for_status().json()

    def peak_megabytes(self) -> float:
        """The most memory that any one of its processes has ever held. It reads Linux's /proc."""
        roots = [psutil.Process(process.pid) for process in self.parts["server"]]
        everyone = [process for root in roots for process in (root, *root.children())]
        statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in everyone)
        peaks = (text.partition("VmHWM:")[2].split()[:1] or ["0"] for text in statuses)
        return max(int(kb) for [kb] in peaks) / 1000

    def _run(self, module: str, *arguments: str, given: str = "", how: str = "-m") -> str:
        return subprocess.check_output(
            [self._bin / "python", how, module, *arguments],
            input=given,
            text=True,
            env={**self.servers[0].environment, "DJANGO_SETTINGS_MODULE": "harpsite.settings"},
            cwd=self._checkout or ROOT,
        )


class _OnChannels(System):
    def _serve(self, module: str, server: str, **variables: str) -> None:
        self.port = free_port()
        variables |= {
            "DJANGO_SETTINGS_MODULE": "bench.rivals.settings",
            "RIVAL_DATABASE": str(self._folder() / "rival.sqlite3"),
        }
        subprocess.run(
            [sys.executable, "-m", "django", "migrate", "--run-syncdb", "-v0"],
            env={**os.environ, "PYTHONPATH": str(ROOT), **variables},
            check=True,
        )
        flags = {
            "daphne": f"-v0 -b 127.0.0.1 -p {self.port} --websocket_connect_timeout 120",
            "uvicorn": f"--port {self.port} --log-level error --lifespan off "
            "--ws-per-message-deflate false",
        }
        self._launch(
            [BIN / server, *flags[server].split(), f"bench.rivals.{module}:application"],
            **variables,
        )


class Echo(_OnChannels):
    broadcasts = False

    def __init__(self) -> None:
        super().__init__()
        self._serve("echo", "daphne")

    def races(self, count: int, scripts: list[Script]) -> list[Race]:
        return [
            Race("", [EchoClient(self.url("/"), new_id(), script) for _ in range(2)])
            for script in islice(cycle(scripts), count)
        ]


class Textbook(_OnChannels):
    def __init__(self, server: str) -> None:
        super().__init__()
        redis = Redis().start()
        self.callback(redis.kill)
        self._serve("textbook", server, RIVAL_REDIS=redis.url)

    def races(self, count: int, scripts: list[Script]) -> list[Race]:
        def race(key: str, script: Script) -> Race:
            plays = [new_id(), new_id()]
            urls = [self.url(f"/{key}/{play}/{script.seed}") for play in plays]
            return Race(key, [Client(*seat, script) for seat in zip(urls, plays, strict=True)])

        return [race(new_id(), script) for script in islice(cycle(scripts), count)]


class Floor(System):
    broadcasts = False

    def __init__(self, server: str) -> None:
        super().__init__()
        self.port = free_port()
        self._launch([sys.executable, "-m", "bench.rivals.floor", server, str(self.port)])

    def races(self, count: int, scripts: list[Script]) -> list[Race]:
        def race(key: str, script: Script) -> Race:
            plays = [new_id(), new_id()]
            return Race(key, [Client(self.url(f"/{key}/{play}"), play, script) for play in plays])

        return [race(new_id(), script) for script in islice(cycle(scripts), count)]


class Boardgame(System):
    def __init__(self) -> None:
        super().__init__()
        self.port = free_port()
        program = ROOT / "bench" / "rivals" / "boardgame" / "server.js"
        self._launch(["node", program, str(self.port)], NODE_ENV="production")

    def races(self, count: int, scripts: list[Script]) -> list[Race]:
        def race(key: str, script: Script) -> Race:
            return Race(key, [self._client(key, f"{key}/{seat}", script) for seat in range(2)])

        return [race(new_id(), script) for script in islice(cycle(scripts), count)]

    def spectator(self, race: Race) -> Client:
        return self._client(race.id, "", None)

    def _client(self, match: str, play: str, script: Script | None) -> Client:
        client = BoardgameClient(self.url("/socket.io/?EIO=4&transport=websocket"), play, script)
        client.match = match
        return client


@contextmanager
def hanging_up(clients: Sequence[Client]) -> Iterator[None]:
    try:
        yield
    finally:
        for client in clients:
            if hasattr(client, "socket"):
                client.hang_up()
