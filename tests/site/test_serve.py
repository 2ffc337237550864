import subprocess

import pytest

from tests.support.server import HARPSITE, site_environment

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
