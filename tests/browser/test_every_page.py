"""Every page of a site that has been lived in is accessible, and fits its screen."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest
from django.urls import URLResolver, get_resolver, resolve
from django.views.generic import RedirectView

from tests.support.client import PASSWORD, Client, quick_match
from tests.support.pages import accessibility_faults, as_client
from tests.support.screens import DESKTOP, PHONE
from tests.support.services import wait_until
from tests.support.sites import SQLITE
from tests.support.tournaments import plan
from tests.support.vectors import moves_of

GAME, WIN = "milligan-harp", moves_of()
LONG = "Patiencefreunde_Niederoesterreich_2027"
"""No text of a user's may widen a page."""
NARROW = {**PHONE, "viewport": {"width": 360, "height": 740}}
TOO_WIDE = """() => [...document.querySelectorAll("html, .tools, .tool, .button")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.textContent.trim().slice(0, 40))"""

FOR_ANYONE = [
    *("/", "/accounts/login/", "/accounts/signup/", "/accounts/password/reset/", "/nowhere"),
    *("/plays/{practice}", "/accounts/inactive/", "/accounts/confirm-email/old/"),
    *(f"/accounts/password/reset/{step}/" for step in ("done", "key/1-old", "key/done")),
]
FOR_A_MEMBER = [
    *("/", "/lobby", "/watch", "/games", "/people?q=B", "/replay", "/alerts", "/races/{turn}"),
    *("/about", "/privacy", "/terms", "/rules/{game}", "/learn/{game}", "/strategy/{game}"),
    *("/play/{game}/1", "/races/{race}", "/races/{race}/replay", "/plays/{won}/challenge"),
    *("/plays/{won}/replay", "/plays/{won}/report", "/play/{game}"),
    *("/tournaments/{over}/report", "/clubs/{club}/report"),
    *("/daily", "/daily/{game}/archive", "/daily/{game}/{day}/play"),
    *("/points/{game}/week", "/ratings/{game}", "/players/Ann", f"/players/B{LONG}"),
    *(f"/players/B{LONG}/{page}" for page in ("invite", "report", "live", "overlay")),
    *("/tournaments", "/tournaments/new", "/tournaments/{coming}", "/tournaments/{coming}/play"),
    *(f"/tournaments/{{over}}{page}" for page in ("", "/projector", "/overlay", "/rounds/1")),
    "/go",
    *("/clubs", "/clubs/new", "/clubs/{club}", "/clubs/{club}/daily/{game}"),
    *(f"/clubs/{{club}}/{page}" for page in ("edit", "members", "league")),
    *("/accounts/", "/accounts/reauthenticate/", "/accounts/password/change/"),
    *(f"/accounts/{page}/" for page in ("name", "email", "bot", "delete", "logout")),
]
# These lead elsewhere, or share their template with a page above.
UNSEEN = {
    *("accounts/tokens/<int:token_id>/revoke/", "signup/", "password/reset/", "password/set/"),
    *("alerts/unsubscribe/<str:signed>",),
    *("language", r"^confirm-email/(?P<key>[-:\w]+)/$"),
    *("daily/<slug:game>/<day:day>/replay", "play/<slug:game>/sprints/<slug:key>"),
}


def live_in(server, ann, bob):
    """Gives the ids that the addresses are made of."""
    server.stock_pool("vector-0")
    race, anns, bobs = quick_match(ann, bob)
    bobs.play(WIN[:40])
    anns.play(WIN)
    server.stock_pool("vector-0")
    for player, moves in ((ann, 60), (bob, 30)):
        (attempt := player.attempt_daily()).play(WIN[:moves])
        attempt.resign()
    ann.call("PUT", f"/me/follows/B{LONG}")
    (practice := ann.practise()).play(WIN[:9])

    club = ann.post(
        "/clubs", name=LONG, description=f"In the back room: https://harp.example/{LONG}"
    )["id"]
    bob.post(f"/clubs/{club}/join")
    terms = plan(1, club=club, listed=True, name=LONG * 2, description=LONG * 2)
    ann.post(f"/clubs/{club}/series", **terms, first=f"{datetime.now(UTC) + timedelta(2):%F}T12:00")
    coming, over = (ann.post("/tournaments", **terms)["id"] for _ in range(2))
    for player in (ann, bob):
        for tournament in (coming, over):
            player.post(f"/tournaments/{tournament}/join")
    ann.post(f"/tournaments/{over}/start")
    boards = [each.open_play(each.post(f"/tournaments/{over}/plays")["id"]) for each in (ann, bob)]
    for board, moves in zip(boards, (50, 20), strict=True):
        board.until("state")
        board.play(WIN[:moves])
        board.resign()
    wait_until(lambda: ann.get(f"/tournaments/{over}")["state"] == "finished")
    return {
        **{"game": GAME, "race": race["id"], "won": anns.play_id, "practice": practice.play_id},
        "turn": ann.post("/races", game=GAME, seed="1", start="any_time")["id"],
        **{"club": club, "coming": coming, "over": over},
        "day": ann.post(f"/daily/{GAME}/plays")["day"],
    }


@pytest.fixture(scope="module")
def site(sites):
    server = sites.make(SQLITE, EMAIL_URL="dummymail://").start()
    with closing(Client(server)) as ann, closing(Client(server)) as bob:
        yield ann, live_in(server, ann.as_account("Ann"), bob.as_account(f"B{LONG}"))
    server.stop()
    assert not server.tracebacks()


def visit(new_page, site, **look):
    """Yields each address, with the page that has opened it."""
    ann, ids = site
    for addresses in (FOR_ANYONE, FOR_A_MEMBER):
        page = new_page(on=ann.server, **look)
        if addresses is FOR_A_MEMBER:
            ann.submit("/accounts/reauthenticate/", password=PASSWORD)
            as_client(page, ann)
        for address in addresses:
            assert page.goto(address.format(**ids)).ok != (address == "/nowhere"), address
            yield address, page


@pytest.mark.timeout(600)
def test_it_is_accessible_and_fits_in_either_theme_and_at_either_width(new_page, site):
    """In German, whose words are longest. A change of theme can alter only the contrast."""
    faults = {}
    for address, page in visit(new_page, site, locale="de", **NARROW):
        for screen, themes in ((NARROW, ("dark", "light")), (DESKTOP, ("light", "dark"))):
            page.set_viewport_size(screen["viewport"])
            found = []
            for theme, rules in zip(themes, (None, ["color-contrast"]), strict=True):
                page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
                found += accessibility_faults(page, rules)
            if found := found + page.evaluate(TOO_WIDE):
                faults[address, screen["viewport"]["width"]] = found
        page.set_viewport_size(NARROW["viewport"])
    assert faults == {}


def test_it_fits_a_narrow_phone_in_spanish(new_page, site):
    pages = visit(new_page, site, locale="es", **NARROW)
    assert {address: found for address, page in pages if (found := page.evaluate(TOO_WIDE))} == {}


def test_no_page_is_left_out():
    def views(resolver):
        for each in resolver.url_patterns:
            if not isinstance(each, URLResolver):
                yield each
            elif not each.namespace:
                yield from views(each)

    ids = dict.fromkeys(("game", "race", "won", "practice", "club", "coming", "over", "turn"), "a")
    paths = (
        urlsplit(each.format(**ids, day="2031-01-01")).path for each in FOR_ANYONE + FOR_A_MEMBER
    )
    visited = {resolve(path).func for path in paths if path != "/nowhere"}
    left_out = {
        str(each.pattern)
        for each in views(get_resolver())
        if each.callback not in visited
        and "." not in str(each.pattern)  # A file.
        and getattr(each.callback, "view_class", None) is not RedirectView
    }
    assert left_out == UNSEEN
