"""The site around the board: its rules pages, settings, access and weight."""

import pytest
from playwright.sync_api import expect

from games.engine import GAMES
from harpsite import rulebook
from tests.support.client import begin_race
from tests.support.pages import (
    accessibility_faults,
    as_client,
    await_cards,
    button,
    faces,
    host_race,
    race_a_program,
)
from tests.support.screens import DESKTOP
from tests.support.tournaments import plan
from tests.support.vectors import moves_of


def test_each_example_in_the_rules_can_be_tried(new_page):
    page, rules = new_page(reduced_motion="reduce"), GAMES["endless-harp"]
    page.goto(f"/rules/{rules.key}")
    for example in (e for section in rulebook.sections(rules) for e in section.examples):
        figure = page.locator("figure", has=page.get_by_text(example.caption, exact=True))
        expect(figure.locator("[data-card]").first).to_be_attached()
        before = figure.locator(".diagram").aria_snapshot()
        figure.get_by_role("button", name="Try it").click()
        words = (
            "Allowed." if example.allowed else f"Not allowed. {example.played(rules)['refusal']}"
        )
        expect(figure.locator("output")).to_have_text(words)
        assert (figure.locator(".diagram").aria_snapshot() != before) == example.allowed
    assert len(faces(page.locator("#deal"))) == rules.piles


def test_every_stage_of_a_game_is_accessible(new_page, guest):
    page = new_page(reduced_motion="reduce", color_scheme="light", **DESKTOP)
    page.goto("/")
    button(page, "Race a friend").click()
    assert accessibility_faults(page) == []
    page.goto("/play/endless-harp/1")
    await_cards(page)
    assert accessibility_faults(page) == []
    for dialog in ("Keys", "Settings"):
        button(page, "More").click()
        button(page, dialog).click()
        assert accessibility_faults(page) == []
        page.keyboard.press("Escape")

    host_race(page)
    assert accessibility_faults(page) == []
    _, socket = race_a_program(page, guest())
    assert accessibility_faults(page) == []
    socket.play(moves_of())
    expect(page.locator("#result")).to_be_visible()
    assert accessibility_faults(page) == []
    page.keyboard.press("Escape")
    button(page, "All boards").click()
    expect(page.locator("#board-grid figure")).to_have_count(2)
    assert accessibility_faults(page) == []


def test_settings_are_remembered(new_page):
    page = new_page(color_scheme="light")
    page.goto("/")
    button(page, "Settings").click()
    page.get_by_label("Theme").select_option("dark")
    for label in ("Four-colour deck", "Left-handed layout", "Sounds"):
        page.get_by_label(label).click()
    page.goto("/play/milligan-harp/1")
    chosen = page.evaluate("({ ...document.documentElement.dataset })")
    assert [chosen[name] for name in ("theme", "deck", "hand", "sound")] == [
        "dark",
        "four",
        "left",
        "off",
    ]


def test_the_invitation_can_be_copied(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    link = host_race(page)
    button(page, "Copy").click()
    expect(page.locator(".toast")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == link == page.url


@pytest.mark.parametrize("kind", ["practice", "race", "tournament"])
def test_a_boards_first_load_is_small_and_all_our_own(new_page, guest, account, server, kind):
    """An account in German is the heaviest case, as it adds notices and a catalogue."""
    player, address, requests = account(), "/play/endless-harp/1", []
    if kind == "race":
        address = f"/races/{begin_race(player, guest())[0]['id']}"
    elif kind == "tournament":
        path = f"/tournaments/{player.post('/tournaments', **plan(1))['id']}"
        for action in ("join", "start"):
            player.post(f"{path}/{action}")
        address = f"{path}/play"
    page = as_client(new_page(locale="de"), player)
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(address)
    await_cards(page)
    page.wait_for_load_state("networkidle")

    sizes = [request.sizes() for request in requests]
    on_the_wire = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{kind}: {on_the_wire} bytes in {len(requests)} requests")
    assert 20_000 < on_the_wire < 150_000
    assert all(request.url.startswith(server.url) for request in requests)
    policy = page.request.get(page.url).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert page.locator("script:not([src])").count() == 0
