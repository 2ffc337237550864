"""A public site: Harp behind the real Caddy, with TLS, or behind a platform's proxy."""

import asyncio
import json
import os
import signal
import ssl
import subprocess

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from harpsite.serving import caddy
from harpsite.serving.front import BehindProxies
from harpsite.serving.listening import TOO_LARGE
from tests.support import programs
from tests.support.client import PASSWORD, login_cookie
from tests.support.server import HARPSITE, site_environment
from tests.support.services import free_port, wait_until

ROOT_CERTIFICATE = "pki/authorities/local/root.crt"


def trusting(server, folder):
    """Has the site's commands, and the context that is returned, trust its Caddy."""
    wait_until(lambda: list(folder.glob("certificates/**/*.crt")))
    server.environment["SSL_CERT_FILE"] = str(folder / ROOT_CERTIFICATE)
    return ssl.create_default_context(cafile=folder / ROOT_CERTIFICATE)


def is_up(site, tls):
    try:
        return httpx.get(f"{site}/healthz", verify=tls, trust_env=False).is_success
    except httpx.TransportError:
        return False


@pytest.mark.both_backends
def test_a_domain_is_all_that_a_public_site_needs(start_server):
    programs.caddy()
    site = f"https://localhost:{(port := free_port())}"
    server = start_server(
        HARP_DOMAIN=f"{site}/", HARP_METRICS_TOKEN="for-prometheus", HARP_LOG_LEVEL="info"
    )
    tls = trusting(server, server.data_dir / "caddy")
    wait_until(lambda: is_up(site, tls) and (server.data_dir / "kept-up").exists())
    assert len(list(server.data_dir.glob("backups/harp-*.jsonl.gz"))) == 1
    assert server.run("check", "--deploy", "--fail-level", "WARNING").returncode == 0
    found = server.run("diagnose")
    assert (found.returncode, found.stdout.count("ok ")) == (0, 7), found.stdout
    unset = site_environment(server.data_dir)
    command = [HARPSITE, "diagnose", "--port", str(server.port)]
    assert b"lacks its settings" in subprocess.run(command, env=unset, capture_output=True).stdout

    with httpx.Client(base_url=site, verify=tls, trust_env=False) as browser:
        browser.headers = {"Origin": site, "X-Forwarded-For": "203.0.113.9"}
        assert "max-age" in browser.get("/").headers["strict-transport-security"]
        fields = {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}
        csrf = {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        assert (
            "Secure" in browser.post("/accounts/signup/", data=fields | csrf).headers["set-cookie"]
        )
        browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
        play = browser.post("/api/v1/plays", json={"game": "milligan-harp"}).json()["id"]
        cookie = login_cookie(browser.cookies)
        address = f"wss://localhost:{port}/ws/v1/plays/{play}"
        with connect(
            address, ssl=tls, origin=site, additional_headers=cookie, proxy=None
        ) as socket:
            socket.recv(30)
            socket.send('{"type": "move", "seq": 1, "move": "s"}')
            assert json.loads(socket.recv(30))["seq"] == 1
        token = {"Authorization": "Bearer for-prometheus"}
        assert browser.get("/metrics", headers=token).status_code == 404
        too_large = browser.post("/api/v1/replays", content=" " * 1_100_000)
        assert (too_large.status_code, too_large.content) == (413, TOO_LARGE)
        browser.get(f"/plays/{play}")
        for own in ["127.0.0.1", *["[::1]"] * caddy.has_ipv6()]:
            named = {"headers": {"Host": site[8:]}, "extensions": {"sni_hostname": "localhost"}}
            seen = browser.get(f"https://{own}:{port}/clientz", **named).json()
            assert seen["address"] == own.strip("[]")

    with httpx.Client(base_url=server.url, trust_env=False) as direct:
        assert direct.get("/").headers["location"] == f"{site}/"
        assert direct.get("/readyz", headers={"Host": "10.0.0.7"}).status_code == 200
        assert "harp_" not in direct.get("/metrics", headers={"Authorization": "Bearer x"}).text
        metrics = direct.get("/metrics", headers=token).text
        assert "harp_moves_total 1.0" in metrics
        assert 'harp_pooled_deals{difficulty="fair",game="endless-harp"} 0.0' in metrics
    log = server.log.read_text()
    assert " GET /plays/<slug:play_id> 200" in log
    assert [secret for secret in (play, "203.0.113.9", PASSWORD) if secret in log] == []

    [proxy] = [
        it for it in psutil.Process(server.process.pid).children(True) if it.name() == "caddy"
    ]
    os.kill(proxy.pid, signal.SIGKILL)
    wait_until(lambda: not is_up(site, tls))
    wait_until(lambda: is_up(site, tls))
    [proxy] = [
        it for it in psutil.Process(server.process.pid).children(True) if it.name() == "caddy"
    ]
    server.kill()
    wait_until(lambda: not proxy.is_running() or proxy.status() == psutil.STATUS_ZOMBIE)


@pytest.mark.parametrize(
    ("trust", "fault"),
    [
        ({"HARP_PROXY_HOPS": "1"}, None),
        ({"HARP_PROXY_HOPS": "2"}, "does not see https"),
        ({"HARP_TRUSTED_PROXIES": "10.0.0.0/8"}, "does not see https from 127.0.0.1"),
    ],
)
def test_a_platforms_proxy_is_counted_and_a_wrong_count_is_named(
    start_server, tmp_path, trust, fault
):
    programs.caddy()
    domain = f"localhost:{free_port()}"
    server = start_server(HARP_PUBLIC_URL=f"https://{domain}", **trust)
    with caddy.start(domain, server.port, tmp_path):
        tls = trusting(server, tmp_path)
        wait_until(lambda: is_up(f"https://{domain}", tls))
        found = server.run("diagnose")
    assert found.returncode == bool(fault), found.stdout
    assert (fault or "ok    Proxy") in found.stdout


def test_what_cannot_be_reached_is_named_and_no_password_is_shown(sites, backend):
    nobody = f"user:open%2Fsesame@127.0.0.1:{free_port()}"
    away = {
        "DATABASE_URL": f"postgres://{nobody}/harp?connect_timeout=1",
        "EMAIL_URL": f"smtp://{nobody}",
    }
    found = sites.make(backend, **away, REDIS_URL=f"redis://{nobody}").run(
        "diagnose", "--port", free_port()
    )
    assert found.stderr.endswith(
        "These need mending: Database, Jobs, Redis, Mail, Proxy, Socket.\n"
    )
    assert "sesame" not in found.stdout + found.stderr


@pytest.mark.parametrize(
    ("peer", "forwarded", "believed"),
    [
        ("192.0.2.1", "203.0.113.9", "192.0.2.1"),
        ("10.0.0.1", "203.0.113.9", "203.0.113.9"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.9, 10.0.0.2", "203.0.113.9"),
        ("::ffff:10.0.0.1", "10.0.0.3, 10.0.0.2", "10.0.0.3"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_our_proxies(peer, forwarded, believed):
    assert as_seen(peer, forwarded, ["10.0.0.0/24"]) == (believed, believed != peer)


@pytest.mark.parametrize(
    ("hops", "forwarded", "believed"),
    [
        (1, "198.51.100.1, 2001:db8::7", "2001:db8::7"),
        (2, "198.51.100.1, 203.0.113.9, 10.9.9.9", "203.0.113.9"),
        (2, "203.0.113.9", "10.0.0.1"),
        (1, "nonsense", "10.0.0.1"),
    ],
)
def test_counted_proxies_are_believed_for_as_many_addresses_as_they_add(hops, forwarded, believed):
    assert as_seen("10.0.0.1", forwarded, [], hops) == (believed, believed != "10.0.0.1")


def as_seen(peer, forwarded, *trust):
    async def site(scope, receive, send):
        seen.update(scope)

    seen, headers = {}, [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    asyncio.run(BehindProxies(site, *trust)(scope, None, None))
    return seen["client"][0], seen["scheme"] == "https"
