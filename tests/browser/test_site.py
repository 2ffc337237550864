"""The site around the board: its rules pages, settings, access and weight."""

import pytest
from playwright.sync_api import expect

from games.core.terms.presets import ON_PAGES, RATED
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
    page, rules = new_page(), GAMES["endless-harp"]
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
    page = new_page(permissions=["clipboard-read", "clipboard-write"], **DESKTOP)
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

    link = host_race(page)
    assert accessibility_faults(page) == []
    button(page, "Copy").click()
    expect(page.locator(".toast")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == link == page.url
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
    page = new_page(is_new=True)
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
    page = as_client(new_page(locale="de", apart=f"{kind}, with nothing cached"), player)
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(address)
    await_cards(page)
    page.wait_for_load_state("networkidle")

    sizes = [request.sizes() for request in requests]
    on_the_wire = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{kind}: {on_the_wire} bytes in {len(requests)} requests")
    assert 20_000 < on_the_wire < 125_000
    assert sum("/api/" not in request.url for request in requests) <= 11
    assert all(request.url.startswith(server.url) for request in requests)
    policy = page.request.get(page.url).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert page.locator("script:not([src])").count() == 0


def test_forms_start_with_the_servers_terms(new_page):
    page = new_page()
    for address, form in (("/", "#new-race"), ("/tournaments/new", "main")):
        page.goto(address)
        chosen = page.locator(f"{form} form").evaluate(
            "form => Object.fromEntries(new FormData(form))"
        )
        assert {
            "boards": "veiled" if "veiled" in chosen else "open",
            "safe_undo": "safe_undo" in chosen,
            "allowance": True,
            "difficulty": chosen["difficulty"],
            "idle_limit": int(chosen["idle_limit"]),
        } == RATED | ON_PAGES


def test_painting_a_list_keeps_the_focus_with_its_row(new_page):
    page = new_page()
    page.goto("/about")
    focused = page.evaluate(
        """() => {
          const { el, paint } = harpModules["js/ui/screen.js"];
          const show = (...keys) =>
            paint({ main: keys.map((key) => el("button", { "data-key": key }, key)) });
          show("a", "<b>", "c");
          document.querySelector("main button:last-child").focus();
          show("c", "<b>");
          const moved = document.activeElement.textContent;
          show("<b>");
          return [moved, document.activeElement.localName];
        }"""
    )
    assert focused == ["c", "body"]
    expect(page.locator("main")).to_have_text("<b>")


def test_poor_contrast_is_noticed_although_pages_are_not_painted(new_page):
    page = new_page()
    page.goto("/about")
    page.locator("h1").evaluate("heading => { heading.style.color = '#ddd' }")
    assert [rule for rule, _ in accessibility_faults(page)] == ["color-contrast"]


def test_a_script_that_fails_to_load_is_tried_again_and_then_named(new_page):
    page = new_page()
    page.route("**/js/pages/lobby.*", lambda route: route.fulfill(status=429), times=1)
    page.goto("/lobby")
    expect(page.locator("#playing")).to_contain_text("playing now")
    page.route("**/js/site.*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert").filter(has_text="did not load")).to_be_visible()
