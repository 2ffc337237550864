import subprocess

import pytest

from tests.support.client import begin_race
from tests.support.server import HARPSITE, site_environment
from tests.support.vectors import moves_of


def test_uvicorn_serves_a_race(guest, start_server):
    server = start_server("--server", "uvicorn")
    ann = guest(on=server)
    assert ann.http.get("/").headers["server"] == "uvicorn"
    _, anns, bobs = begin_race(ann, guest(on=server))
    anns.play(moves_of())
    assert bobs.until("race", state="finished")["standings"][0]["home"] == 104


@pytest.mark.parametrize(
    ("arguments", "variables", "words"),
    [
        (["--port", "{taken}"], {}, "Cannot listen on 127.0.0.1"),
        (["--workers", "2"], {}, "--workers"),
        ([], {"DATABASE_URL": "mysql:///harp"}, "DATABASE_URL must begin"),
        ([], {"HARP_DATA_DIR": "/dev/null/harp"}, "Set HARP_DATA_DIR"),
    ],
)
def test_a_start_that_cannot_work_says_why(server, tmp_path, arguments, variables, words):
    done = subprocess.run(
        [HARPSITE, "serve", *(argument.format(taken=server.port) for argument in arguments)],
        env=site_environment(tmp_path, **variables),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1
    assert words in done.stderr
    assert "Traceback" not in done.stderr
