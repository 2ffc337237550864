"""What importing the site does, and what each kind of process does on a database that is newer."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from games.runtime.live.close_codes import RESTARTING
from harpsite.newer_database import EXIT_STATUS
from tests.support.server import site_environment
from tests.support.services import family, have_ended, wait_until
from tests.support.sites import POSTGRES, SQLITE

pytestmark = pytest.mark.slow

BIN = Path(sys.executable).parent
MESSAGE = "upgraded by a newer release of Harp, with the migration future.0001_initial"
DAPHNE = "daphne --port {port} harpsite.asgi:application"
UVICORN = "uvicorn --port {port} harpsite.asgi:application"


def test_importing_the_application_starts_no_thread(tmp_path):
    code = "import django, threading; django.setup(); import harpsite.application"
    counted = subprocess.check_output(
        [sys.executable, "-c", f"{code}; print(threading.active_count())"],
        env=site_environment(tmp_path, DJANGO_SETTINGS_MODULE="harpsite.settings"),
    )
    assert int(counted) == 1


def upgrade(server):
    statement = "INSERT INTO django_migrations (app, name, applied) VALUES (?, ?, ?)"
    server.sql(statement, "future", "0001_initial", server.stamp())


@pytest.fixture
def launch(request):
    """Starts any command with a site's settings, and with its errors in the site's log."""

    def start(site, command):
        program, *arguments = command.format(port=site.port).split()
        with site.log.open("w") as log:
            process = subprocess.Popen(
                [BIN / program, *arguments],
                env={**site.environment, "HARP_SECRET_KEY": "only for this test"},
                stdout=subprocess.PIPE,
                stderr=log,
            )
        request.addfinalizer(lambda: (process.kill(), process.communicate()))
        return process

    return start


def assert_stopped_clearly(process, site):
    assert process.wait(60) == EXIT_STATUS, site.log.read_text()
    assert MESSAGE in site.log.read_text()
    assert not site.tracebacks()


@pytest.mark.parametrize(
    "command", ["harpsite serve --port 0", "harpsite migrate", "harpsite prune", DAPHNE, UVICORN]
)
def test_nothing_starts_on_a_newer_database(sites, launch, command):
    upgrade(site := sites.make(SQLITE))
    assert_stopped_clearly(process := launch(site, command), site)
    assert process.stdout.read() == b""


def test_a_command_that_needs_no_database_still_runs(sites):
    upgrade(site := sites.make(SQLITE))
    assert "cannot be read" in site.run("verify", "absent.json").stderr


@pytest.mark.both_backends
def test_a_server_and_its_workers_drain_when_the_database_is_upgraded(start_server, backend, guest):
    server = start_server(*["--workers", "2"] * (backend == POSTGRES))
    socket = guest(on=server).practise()
    socket.play(["s"])
    processes = family(server.process)
    upgrade(server)
    assert socket.close_code() == RESTARTING
    assert_stopped_clearly(server.process, server)
    assert "is replaced" not in server.log.read_text()
    wait_until(lambda: have_ended(processes))


def test_a_worker_stops_when_the_database_is_upgraded(sites, launch):
    process = launch(site := sites.make(SQLITE), "harpsite worker")
    assert b"Working" in process.stdout.readline()
    upgrade(site)
    assert_stopped_clearly(process, site)


@pytest.mark.parametrize("command", [DAPHNE, UVICORN])
def test_the_site_runs_under_a_servers_own_command_until_an_upgrade(sites, launch, guest, command):
    process = launch(site := sites.make(SQLITE), command)
    with httpx.Client(transport=httpx.HTTPTransport(retries=7), timeout=60) as patient:
        patient.get(f"{site.url}/healthz").raise_for_status()
    socket = guest(on=site).practise()
    assert socket.play(["s"])["seq"] == 1
    upgrade(site)
    assert socket.close_code() == RESTARTING
    assert_stopped_clearly(process, site)


@pytest.mark.both_backends
def test_a_second_process_without_redis_is_refused_until_the_first_has_gone(
    sites, backend, request
):
    first = sites.make(backend, REDIS_URL="")
    first.command[2:] = []
    request.addfinalizer(first.start().stop)
    second = first.run("serve", "--port", 0)
    assert (second.returncode, "give them all one REDIS_URL" in second.stderr) == (1, True)
    first.kill()
    first.start()
