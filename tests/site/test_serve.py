import subprocess

import psutil
import pytest

from tests.support.server import HARPSITE, site_environment
from tests.support.services import family, wait_until

pytestmark = pytest.mark.one_backend


@pytest.mark.parametrize(
    ("arguments", "variables", "words"),
    [
        (["--port", "{taken}"], {}, "Cannot listen on 127.0.0.1"),
        (["--workers", "2"], {}, "need REDIS_URL"),
        ([], {"REDIS_URL": "localhost"}, "REDIS_URL must begin"),
        ([], {"HARP_TRUSTED_PROXIES": "nginx"}, "HARP_TRUSTED_PROXIES"),
        ([], {"HARP_PUBLIC_URL": "https://harp.example"}, "needs HARP_TRUSTED_PROXIES"),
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


def test_stopping_a_site_that_has_used_its_workers_prints_nothing(start_server, guest):
    server = start_server()
    player = guest(on=server)
    player.post(f"/plays/{player.practise().play_id}/hint")
    started = family(server.process)
    server.stop()
    wait_until(
        lambda: all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in started)
    )
    assert (server.process.returncode, server.log.read_text()) == (0, "")
