"""Tunnels, proxies, poolers and addresses, as operators really set them up."""

import asyncio
import socket
import subprocess
from types import SimpleNamespace

import psycopg
import pytest
import redis
from django.core.management import CommandError
from uvicorn.loops.asyncio import asyncio_loop_factory

from games.runtime.live.cache import ForgivingRedisCache
from harpsite.management.commands.serve import Command
from harpsite.serving.front import BehindProxies
from harpsite.serving.listening import listen, names_for
from harpsite.serving.processes import usual_server
from tests.support import programs
from tests.support.client import begin_race
from tests.support.services import Redis, free_port, wait_until
from tests.support.sites import POSTGRES
from tests.support.vectors import moves_of


def seen_by_the_site(proxies, peer, **headers):
    async def application(scope, receive, send):
        pass

    lines = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": lines}
    asyncio.run(BehindProxies(application, proxies)(scope, None, None))
    return scope["client"][0], scope["scheme"]


@pytest.mark.parametrize(
    ("forwarded", "client"),
    [
        ("192.0.2.1:5000", "192.0.2.1"),
        ("[2001:db8::1]:5000", "2001:db8::1"),
        ("2001:db8::1", "2001:db8::1"),
        ("203.0.113.9, 192.0.2.1:5000, 10.0.0.2:80", "192.0.2.1"),
        ("203.0.113.9, unknown", "10.0.0.1"),
    ],
)
def test_a_forwarded_address_is_read_with_or_without_its_port(forwarded, client):
    assert (
        seen_by_the_site(["10.0.0.0/8"], "::ffff:10.0.0.1", x_forwarded_for=forwarded)[0] == client
    )


@pytest.mark.parametrize(
    ("peer", "headers", "scheme"),
    [
        ("127.0.0.1", {"x_forwarded_proto": "https"}, "https"),
        ("192.0.2.1", {"x_forwarded_proto": "https"}, "http"),
        ("192.0.2.1", {"origin": "https://harp.example:8443"}, "https"),
        ("127.0.0.1", {"origin": "https://other.example"}, "http"),
    ],
)
def test_a_tunnels_https_is_recognised_and_its_claimed_address_is_not(peer, headers, scheme):
    fields = {"host": "harp.example:8443", "x_forwarded_for": "203.0.113.9", **headers}
    assert seen_by_the_site([], peer, **fields) == (peer, scheme)


def test_a_site_behind_a_tunnel_works_or_names_the_setting(start_server, visitor):
    http = visitor(start_server(HARP_ALLOWED_HOSTS="https://tunnel.example/")).http
    http.get("/")

    def sign_in(**headers):
        token = {"X-CSRFToken": http.cookies["csrftoken"]}
        cookie = {"Cookie": f"csrftoken={http.cookies['csrftoken']}"}
        return http.post("/api/v1/session", headers={**token, **cookie, **headers})

    assert sign_in(Origin="https://tunnel.example", Host="tunnel.example").status_code == 200
    assert sign_in(Origin="https://tunnel.example").status_code == 200
    for refused in (sign_in(Origin="https://new.example"), http.get("/", headers={"Host": "new"})):
        assert (refused.is_client_error, "HARP_ALLOWED_HOSTS" in refused.text) == (True, True), (
            refused
        )


def test_listening_on_every_ipv6_address_takes_ipv4_too(monkeypatch):
    # Only the request is checked, as a test must not open a port beyond loopback.
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    asked = {}
    monkeypatch.setattr(
        socket, "create_server", lambda _, **how: asked.update(how) or socket.socket()
    )
    listen("::", 0).close()
    assert (asked["family"], asked["dualstack_ipv6"]) == (socket.AF_INET6, True)


@pytest.mark.slow
def test_limits_are_counted_in_a_redis_whose_password_has_a_comma(request):
    server = Redis().start()
    request.addfinalizer(server.kill)
    with redis.Redis.from_url(server.url) as own:
        own.config_set("requirepass", "a,b;c")
        ForgivingRedisCache(server.url.replace("//", "//:a,b;c@"), {}).add("count", 1)
        assert len(own.keys()) == 1


@pytest.fixture
def pooled_database(sites):
    """A new database's address through PgBouncer, which resets a session after each transaction."""
    postgres, port = sites.postgres, free_port()
    settings = {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "any",
        "pool_mode": "transaction",
        "server_reset_query_always": 1,
    }
    lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port} user=harp", "[pgbouncer]"]
    lines += [f"{name} = {value}" for name, value in settings.items()]
    (postgres.folder / "pgbouncer.ini").write_text("\n".join(lines))
    command = [programs.pgbouncer(), "--quiet", "pgbouncer.ini"]
    pooler = subprocess.Popen(command, cwd=postgres.folder, user=postgres.user)

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(is_listening)
        direct = postgres.new_database()
        yield direct.replace(f":{postgres.port}/", f":{port}/"), direct
    finally:
        pooler.kill()
        pooler.wait()


@pytest.mark.postgres
@pytest.mark.parametrize("backend", [POSTGRES])
def test_a_site_runs_through_pgbouncer_in_transaction_mode(
    pooled_database, start_server, account, tmp_path
):
    pooled, direct = pooled_database
    server = start_server(DATABASE_URL=pooled)
    server.stock_pool("vector-0")
    ann = account("Ann", on=server)
    _, anns, bobs = begin_race(ann, account(on=server))
    anns.play(moves_of())
    bobs.until("race", state="finished")
    ann.attempt_daily().play(moves_of())
    wait_until(lambda: "Ann" in ann.http.get("/points/milligan-harp/all.csv").text)
    assert server.run("backup", tmp_path / "backup.gz").returncode == 0
    with psycopg.connect(direct) as database:
        assert database.execute("SHOW idle_in_transaction_session_timeout").fetchone() == ("15s",)
        held = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"
        assert database.execute(held).fetchone() == (0,)
    assert not server.tracebacks()


def test_a_link_local_address_is_not_the_one_to_print(monkeypatch):
    ips = [SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "169.254.3.4", "192.168.1.9")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])
    assert names_for("0.0.0.0")[:2] == ["192.168.1.9", "169.254.3.4"]


def test_windows_gets_a_loop_that_does_not_stop_at_512_sockets(monkeypatch):
    monkeypatch.setattr(asyncio, "ProactorEventLoop", "the proactor", raising=False)
    with monkeypatch.context() as windows:
        windows.setattr("sys.platform", "win32")
        assert (usual_server(), asyncio_loop_factory()) == ("uvicorn", "the proactor")
        with pytest.raises(CommandError, match="512 sockets"):
            Command().handle(host="", port=0, server="daphne", workers=1)
