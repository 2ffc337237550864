import re
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured

from harpsite import environment
from tests.support.server import HARPSITE, Server, site_environment
from tests.support.services import family, have_ended, wait_until


@pytest.mark.parametrize(
    ("arguments", "variables", "words"),
    [
        (["--port", "{taken}"], {}, "Cannot listen on 127.0.0.1"),
        (["--workers", "2"], {}, "need REDIS_URL"),
        ([], {"REDIS_URL": "localhost"}, "REDIS_URL must be like"),
        (
            [],
            {"REDIS_URL": "redis://:12/secret@127.0.0.1"},
            "The password in REDIS_URL must have %2F",
        ),
        ([], {"REDIS_URL": "redis://:secret@127.0.0.1?ssl=true"}, "rediss:// for TLS"),
        ([], {"EMAIL_URL": "smtp://me:a#secret@127.0.0.1"}, "The password in EMAIL_URL"),
        ([], {"HARP_TRUSTED_PROXIES": "nginx"}, "HARP_TRUSTED_PROXIES"),
        ([], {"HARP_PUBLIC_URL": "https://harp.example"}, "needs HARP_TRUSTED_PROXIES"),
        ([], {"HARP_DOMAIN": "localhost", "HARP_PROXY_HOPS": "1"}, "Harp runs its own proxy"),
        ([], {"HARP_DOMAIN": "localhost", "HARP_DEBUG": "on"}, "would show hidden cards"),
        ([], {"EMAIL_URL": "smtp://me:a[secret@127.0.0.1"}, "%5B for ["),
        ([], {"DATABASE_URL": "mysql:///harp"}, "DATABASE_URL must begin"),
        (
            [],
            {"DATABASE_URL": "postgres://harp:a/b@127.0.0.1/harp"},
            "The password in DATABASE_URL",
        ),
        ([], {"REDIS_URL": "redis://127.0.0.1:1/0?unknown=a@b"}, "REDIS_URL must be like"),
        ([], {"DATABASE_URL": "sqlite://harp.db"}, "DATABASE_URL names no file"),
        ([], {"HARP_AWAY_SECONDS": "2m"}, "HARP_AWAY_SECONDS must be a whole number"),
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
    assert "secret" not in done.stderr


def test_stopping_a_site_that_has_used_its_workers_prints_nothing(start_server, guest):
    server = start_server()
    player = guest(on=server)
    player.post(f"/plays/{player.practise().play_id}/hint")
    started = family(server.process)
    server.stop()
    wait_until(lambda: have_ended(started))
    assert (server.process.returncode, server.log.read_text()) == (0, "")


def test_a_setting_is_read_generously_or_refused_by_name(monkeypatch):
    for name, value in {"A": " False ", "B": "", "C": "a, b", "D": "-5"}.items():
        monkeypatch.setenv(name, value)
    assert environment.switch("A", "on") is False
    assert (environment.whole_number("B", 20, 0), environment.items("C")) == (20, ["a", "b"])
    with pytest.raises(ImproperlyConfigured, match="D must be a whole number, at least 1"):
        environment.whole_number("D", 1, 1)
    with pytest.raises(ImproperlyConfigured, match="C must be on or off"):
        environment.switch("C", "on")


@pytest.mark.postgres
def test_a_command_says_what_is_wrong_with_the_database(tmp_path, sites):
    assert "There is no site in" in Server(tmp_path).run("prune").stderr
    misnamed = Server(tmp_path, DATABASE_URL=sites.postgres.url("nowhere")).run("prune").stderr
    assert 'database "nowhere" does not exist' in misnamed
    assert "Traceback" not in misnamed


def test_the_log_names_the_variable_behind_an_operators_mistake(start_server, visitor):
    server = start_server(HARP_SECRET_KEY="another key", HARP_TRUSTED_PROXIES="10.0.0.1")
    http = visitor(server).http
    assert http.get("/", headers={"Host": "harp.lan"}).status_code == 400
    for _ in range(2):
        http.get("/healthz", headers={"X-Forwarded-Proto": "https"})
    named = [re.search(r"HARP_\w+", line)[0] for line in server.log.read_text().splitlines()]
    assert named == ["HARP_SECRET_KEY", "HARP_ALLOWED_HOSTS", "HARP_TRUSTED_PROXIES"]


def test_the_port_is_taken_from_the_environment_unless_it_is_given(server, tmp_path):
    taken = site_environment(tmp_path, PORT=str(server.port))
    for flags, port in (([], server.port), (["--port", "70000"], 70000)):
        done = subprocess.run(
            [HARPSITE, "serve", *flags], env=taken, capture_output=True, text=True
        )
        assert f"Cannot listen on 127.0.0.1:{port}" in done.stderr
