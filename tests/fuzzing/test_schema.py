"""Schemathesis makes requests from the API's own schema, and holds every answer to it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fuzzing.pool import fill_pool
from tests.support.sites import POSTGRES
from tests.support.vectors import moves_of

# Schemathesis reuses the ids that it is given. On a fresh deal, the solver would then search for
# seconds of processor time at low priority, which on a busy machine has no bound by the clock.
# So the solver is only ever asked about a play that is one move from its win.
CONFIG = """
[[operations]]
include-path-regex = "/(hint|solution|rewind)$"
parameters = {{ "path.play_id" = "{play}" }}
"""


@pytest.mark.postgres
@pytest.mark.xdist_group("postgres")
@pytest.mark.timeout(600)
def test_schemathesis_finds_no_fault_in_the_api(sites, request, guest, tmp_path):
    server = sites.make(POSTGRES, HARP_RATE_LIMITS="off", HARP_LOG_LEVEL="info").start()
    request.addfinalizer(server.stop)
    fill_pool(server)
    player = guest(on=server)
    play = player.post("/plays", game="milligan-harp", seed="vector-0", moves=moves_of()[:-1])
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(play=play["id"]))
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    run = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run"),
            f"{server.url}/api/v1/openapi.json",
            *("--header", f"Authorization: {player.headers['Authorization']}"),
            *("--checks", checks, "--phases", "fuzzing", "--max-examples", "3"),
            *("--seed", "1", "--generation-database", "none", "--no-color"),
            # Its own limits on time would measure the machine. The test's timeout ends a hang.
            *("--request-timeout", "600", "--suppress-health-check", "too_slow"),
        ],
        cwd=tmp_path,
        env={"no_proxy": "127.0.0.1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr
    assert not server.tracebacks()
    asked = set(re.findall(r"/(hint|solution|rewind) (\d+)", server.log.read_text()))
    assert asked == {("hint", "200"), ("solution", "200"), ("rewind", "200")}
