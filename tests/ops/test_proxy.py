"""The deployment's own nginx set-up, with the real nginx and TLS."""

import asyncio
import json
import ssl

import httpx
import pytest
from websockets.sync.client import connect

from harpsite.serving.front import BehindProxies
from harpsite.serving.listening import TOO_LARGE
from tests.support.client import PASSWORD, login_cookie
from tests.support.front_proxy import running_nginx
from tests.support.services import free_port
from tests.support.sites import POSTGRES

pytestmark = pytest.mark.postgres


def test_the_production_set_up_behind_nginx(request, sites, tmp_path):
    port = free_port()
    site = f"https://127.0.0.1:{port}"
    server = sites.make(
        POSTGRES,
        HARP_PUBLIC_URL=site,
        HARP_TRUSTED_PROXIES="127.0.0.1",
        HARP_METRICS_TOKEN="for-prometheus",
        HARP_LOG_LEVEL="info",
    ).start()
    request.addfinalizer(server.stop)
    sites.enter_context(running_nginx(tmp_path, port, server.port))
    tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    tls.verify_flags &= ~ssl.VERIFY_X509_STRICT
    assert server.run("check", "--deploy", "--fail-level", "WARNING").returncode == 0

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
        address = f"wss://127.0.0.1:{port}/ws/v1/plays/{play}"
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

    with httpx.Client(base_url=server.url, trust_env=False) as direct:
        assert direct.get("/").headers["location"] == f"{site}/"
        assert direct.get("/readyz", headers={"Host": "10.0.0.7"}).status_code == 200
        assert "harp_" not in direct.get("/metrics", headers={"Authorization": "Bearer x"}).text
        metrics = direct.get("/metrics", headers=token).text
        assert "harp_moves_total 1.0" in metrics
        assert 'harp_pooled_deals{difficulty="fair",game="endless-harp"} 0.0' in metrics
    log = server.log.read_text()
    assert "127.0.0.1 GET /plays/<slug:play_id> 200" in log
    assert [secret for secret in (play, "203.0.113.9", PASSWORD) if secret in log] == []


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
    async def site(scope, receive, send):
        seen.update(scope)

    seen, headers = {}, [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    asyncio.run(BehindProxies(site, ["10.0.0.0/24"])(scope, None, None))
    assert (seen["client"][0], seen["scheme"] == "https") == (believed, believed != peer)
