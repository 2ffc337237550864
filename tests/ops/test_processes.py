import logging
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harpsite.logs import DiscreetFormatter
from tests.support.services import family, have_ended, wait_until
from tests.support.sites import POSTGRES

MARKER = "both_databases"


@pytest.mark.postgres
def test_workers_are_replaced_counted_together_and_end_with_their_supervisor(sites, guest):
    server = sites.make(POSTGRES, "--workers", "2", HARP_METRICS_TOKEN="t").start()

    def workers():
        return [p for p in family(server.process) if "--multiprocessing-fork" in p.cmdline()]

    try:
        player = guest(on=server)
        player.practise().play(["s", "s"])
        first, second = workers()
        first.kill()
        player = guest(on=server)
        player.practise().play(["s"])
        wait_until(lambda: not first.is_running() and len(workers()) == 2)
        metrics = player.http.get("/metrics", headers={"Authorization": "Bearer t"}).text
        assert "harp_moves_total 3.0" in metrics
        left = workers()
        assert second in left
    finally:
        server.process.kill()
    wait_until(lambda: have_ended(left))


def test_a_log_line_hides_seeds_tokens_and_passwords():
    secrets = ["0123456789abcdef" * 2, "tok-en_1", "Mg-set-key", "harp:pw", "4-1 s"]
    line = "{} Bearer {} /accounts/password/reset/key/{}/ postgres://{}@db Failing row contains {}"
    record = logging.makeLogRecord({"msg": line.format(*secrets)})
    assert DiscreetFormatter().format(record) == line.format(*["[hidden]"] * 5)


@pytest.mark.postgres
@pytest.mark.timeout(600)
def test_the_storage_tests_pass_on_postgres_too(sites):
    """A pytest process has one database, so these tests need a second run."""
    database, root = sites.new_database(), Path(__file__).parents[2]
    files = [path for path in root.glob("tests/**/test_*.py") if MARKER in path.read_text()]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-m", MARKER, *sorted(files)],
        cwd=root,
        env={**os.environ, "HARP_TEST_DATABASE_URL": database, "PYTEST_ADDOPTS": ""},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-6000:]
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > 20
