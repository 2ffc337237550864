"""Doing things on the site's pages, as a visitor would."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.engine import STOCK, Card
from games.engine.cards import run_length
from games.solver.par import par_run
from tests.browser.board.felt import Felt, parts_of
from tests.browser.board.wires import Relay
from tests.browser.tabs import painted
from tests.support.client import PASSWORD
from tests.support.services import wait_until

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def button(page, name, within="body"):
    return page.locator(within).get_by_role("button", name=name, exact=True)


def host_race(page, name="Ann", seed="vector-0"):
    """Opens a race from the home page, and gives its link."""
    page.goto("/")
    button(page, "Race a friend").click()
    page.get_by_label("Your name").fill(name)
    page.locator("#new-race [data-chooses-length=full]").click()
    if seed:
        page.locator("#new-race").get_by_text("Custom").click()
        page.locator("#new-race").get_by_label("Seed").fill(seed)
    button(page, "Get the link").click()
    return page.get_by_label("Invitation link").input_value()


def take_seat(page, address, name="Bob"):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()
    button(page, "Ready").click()
    expect(button(page, "Not ready").or_(page.locator("#countdown:visible"))).to_be_visible()


def race_a_program(page, rival, **terms):
    """Seats `page` in a running race against an API client. Gives the race and its socket."""
    race = rival.post("/races", **{"game": "milligan-harp", "seed": "vector-0", **terms})
    socket = rival.sit(race)
    take_seat(page, f"/races/{race['id']}")
    rival.post(f"/races/{race['id']}/ready")
    rival.server.skip_countdown(race["id"])
    socket.until("state")
    await_cards(page)
    return race, socket


def skip_countdown(page, server):
    expect(page.locator("#countdown:visible, #board:visible")).to_be_visible()
    server.skip_countdown(page.url.rpartition("/")[2])


def sign_up(page, name):
    """On the sign-up page."""
    page.get_by_label("Username").fill(name)
    for field in page.get_by_label("Password").all():
        field.fill(PASSWORD)
    button(page, "Sign up").click()
    expect(page.get_by_role("link", name=f"{name}, your profile")).to_be_visible()


def as_client(page, client):
    """Gives a page the cookies of an API client."""
    cookies = client.http.cookies.items()
    page.context.add_cookies(
        [{"name": k, "value": v, "url": client.server.url} for k, v in cookies]
    )
    return page


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def await_cards(page):
    expect(page.locator("#board [data-card]").first).to_be_visible()


def felt_of(page):
    """The board of a page that has yet to open its socket."""
    return Felt(page, Relay(page, lag_ms=0))


def drag_moves(felt, moves):
    """Makes moves with the mouse, each once the one before is stored and shown."""
    felt.until(lambda: felt.wire.state)
    for seq, move in enumerate(moves, felt.wire.state["seq"] + 1):
        felt.rest()
        if parts := parts_of(move):
            source, target, count = parts
            felt.drag(source, "f1" if target == "f" else target, count)
        else:
            felt.pile("s").click()
        felt.in_step(seq)


def stop_racing(page):
    button(page, "Stop", within=".tools").click()
    button(page, "Stop", within="#confirm").click()


def counts(page, name):
    """A racer's entry in the strip."""
    return page.locator(".racer", has=page.get_by_text(re.compile(rf"^{name}( \(guest\))?$")))


def faces(locator):
    return locator.locator("[data-card]").evaluate_all("all => all.map((e) => e.dataset.card)")


def expect_announced(page, words):
    expect(page.locator("#announcer")).to_contain_text(re.compile(words))


def accessibility_faults(page, rules=None):
    """What axe finds that is serious or critical, by all its rules or only by `rules`."""
    if not AXE.exists():
        pytest.skip("axe-core is missing: install Node.js, then run `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{AXE.read_text()};undefined")
    with painted(page):
        found = page.evaluate(
            """async (rules) => {
              await Promise.allSettled(document.getAnimations().map((a) => a.finished));
              const options = { resultTypes: ["violations"], preload: false };
              return (await axe.run(rules ? { ...options, runOnly: rules } : options)).violations;
            }""",
            rules,
        )
    return [
        (fault["id"], [node["html"][:120] for node in fault["nodes"][:3]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


def make_by_keys(felt, move):
    """A pile's digit picks up its run, and Down leaves a card of that behind."""
    if move is STOCK:
        return felt.press("s")
    source, target = (str(place)[-1] for place in move[:2])
    felt.press(source)
    if move.target.zone == "pile" and source != "w":
        run = run_length(tuple(map(Card.of, felt.faces()[str(move.source)])))
        felt.press(*["ArrowDown"] * (run - move.cards))
    return felt.press(target)


def win_sprint(felt, record):
    """Makes by the keys the moves that a sprint does not make by itself."""
    for move, by_hand in par_run(record.start()).line:
        if by_hand:
            expect(felt.page.locator('#board [data-card="??"]')).to_have_count(0)
            make_by_keys(felt, move)
    expect(felt.page.locator("#result-trophy")).to_be_visible()


def await_bots(page, server):
    """A bot whose moves are not yet written when the race ends does not count."""
    written = "SELECT 1 FROM standins_standin WHERE script IS NOT NULL AND play_id IN "
    racers = "(SELECT id FROM plays_play WHERE room = ?)"
    wait_until(lambda: server.sql(written + racers, page.url.rpartition("/")[2]))
