import re

import pytest
from django.template.loader import render_to_string

from games.contests.races.creating import open_race
from games.core.terms.values import Terms
from games.engine import GAMES
from harpsite import rulebook
from tests.support.client import login_cookie
from tests.support.inside import MILLIGAN, member

MARKUP = '"><img src=x onerror=alert(1)>'


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_engine_agrees_with_every_example_in_the_rules(rules):
    examples = [example for section in rulebook.sections(rules) for example in section.examples]
    assert len(examples) == 10
    assert [e.caption for e in examples if ("after" in e.played(rules)) != e.allowed] == []


@pytest.mark.parametrize(
    ("path", "target"),
    [
        ("/play/endless-harp", r"/play/endless-harp/[a-z0-9-]+"),
        ("/play/endless-harp?seed=+My-Deal", "/play/endless-harp/my-deal"),
        ("/play/endless-harp/My-Deal", "/play/endless-harp/my-deal"),
    ],
)
def test_practice_has_one_address_for_each_deal(visitor, path, target):
    assert re.fullmatch(target, visitor().http.get(path).headers["location"])


@pytest.mark.parametrize("path", ["/x", "/play/klondike/1", "/play/endless-harp/a_b", "/races/x"])
def test_a_wrong_address_gets_our_own_page(visitor, path):
    answer = visitor().http.get(path)
    assert answer.status_code == 404
    assert "not in the deck" in answer.text


@pytest.mark.parametrize("name", ["403.html", "403_csrf.html", "500.html"])
def test_error_pages_need_no_request_or_database(name):
    assert "Back to Harp" in render_to_string(name)


def test_looking_at_a_page_makes_no_guest(visitor):
    client = visitor()
    assert client.http.get("/play/milligan-harp/42").status_code == 200
    assert not login_cookie(client.http.cookies)


def test_an_invitation_has_a_preview_in_which_a_name_is_text(guest):
    host = guest(MARKUP)
    path = f"/races/{host.post('/races', game='endless-harp', seed='1')['id']}"
    page = host.http.get(path).text
    assert "<img src=x" not in page
    assert '&quot;&gt;&lt;img src=x onerror=alert(1)&gt; (guest) invites you to a race">' in page
    image = re.search(r'og:image" content="([^"]+)', page)[1]
    assert host.http.get(image).headers["content-type"] == "image/png"
    assert host.http.get(f"{path}/qr.svg").headers["content-type"] == "image/svg+xml"


def test_the_manifest_and_its_icons_are_served(visitor):
    http = visitor().http
    icons = [icon["src"] for icon in http.get("/manifest.webmanifest").json()["icons"]]
    for path in [*icons, "/favicon.ico"]:
        assert http.get(path, follow_redirects=True).headers["content-type"] == "image/png"


def test_an_invitation_says_when_no_other_device_could_open_it(db, client, settings):
    settings.ALLOWED_HOSTS = ["localhost", "harp.example"]
    path = open_race(member("Ann"), Terms(game=MILLIGAN.key), seed="1").get_absolute_url()
    for host, is_local in (("localhost:8000", True), ("harp.example", False)):
        page = client.get(path, headers={"host": host}).text
        assert (f"http://{host}{path}" in page, "only on this computer" in page) == (True, is_local)


@pytest.mark.parametrize(
    ("path", "link"), [("/watch", "/watch"), ("/clubs", "/clubs"), ("/", None)]
)
def test_the_navigation_marks_the_section(db, client, path, link):
    marked = re.findall(r'href="([^"]+)" aria-current="true"', client.get(path).text)
    assert set(marked) == {link} - {None}
