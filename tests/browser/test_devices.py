"""Other keyboards, colours, text sizes, screens and browsers."""

from playwright.sync_api import expect

from tests.browser.board.felt import Felt
from tests.browser.board.wires import ScriptedPlay, position
from tests.support.client import begin_race
from tests.support.pages import (
    as_client,
    await_cards,
    button,
    expect_announced,
    felt_of,
    host_race,
)
from tests.support.screens import PHONE, PHONE_SIDEWAYS

NOTCH = 47
NARROW = {"width": 360, "height": 740}

# Whatever sticks out sideways, unless something that scrolls holds it.
OUT_OF_REACH = """(margin) => {
  const scrolls = (e) => e.closest(".standings, .scrolls");
  const { clientWidth } = document.documentElement;
  const within = document.querySelector("dialog[open]") ?? document.body;
  return [...within.querySelectorAll("a, button, h1, h2, th, td, .meter, .racer, .racer b")]
    .filter((e) => e.checkVisibility() && !e.matches(".skip") && !scrolls(e))
    .filter((e) => {
      const { left, right, width } = e.getBoundingClientRect();
      return width > 1 && (left < margin - 1 || right > clientWidth - margin + 1);
    })
    .map((e) => e.outerHTML.slice(0, 70));
}"""
COUNT_WAKE_LOCKS = """
  window.held = 0;
  const lock = { release: async () => { window.held -= 1; } };
  const request = async () => { window.held += 1; return lock; };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


def test_shortcuts_work_in_a_russian_layout_and_colours_survive_an_override(new_page):
    page = new_page(forced_colors="active")
    felt = felt_of(page).open("milligan-harp", "vector-0")
    keyboard = page.context.new_cdp_session(page)
    for seq, (key, code) in enumerate([("\u044b", "KeyS"), ("\u0433", "KeyU")], 1):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        felt.in_step(seq)
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "\u0440", "code": "KeyH"})
    expect_announced(page, "now counts as assisted.*Hint: ")
    # Forced colours would remove this shadow, which is all that marks an empty place.
    expect(page.locator(".board-outline").first).not_to_have_css("box-shadow", "none")
    expect(page.locator(".board-surface")).to_have_css("background-color", "rgb(20, 85, 90)")


def test_everything_is_within_reach_with_large_text_on_a_narrow_phone(new_page, account, guest):
    client = account("Bartholomew_Featherstonehaugh")
    page = as_client(new_page(**{**PHONE, "viewport": NARROW}), client)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    race, *sockets = begin_race(client, *(guest(f"Racer number {n}") for n in range(7)))
    sockets[0].play(["s"])
    page.goto(f"/races/{race['id']}")
    await_cards(page)
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "24px"
    assert page.evaluate(OUT_OF_REACH, 0) == []
    assert page.locator("#board").bounding_box()["height"] > NARROW["height"] * 0.55
    for socket in sockets:
        socket.resign()
    expect(page.locator("#result")).to_be_visible()
    assert page.evaluate(OUT_OF_REACH, 0) == []
    button(page, "Close", within="#result").click()
    for path in (
        *("/play/milligan-harp/1", f"/races/{race['id']}/replay", "/", "/lobby", "/games"),
        *("/ratings/milligan-harp", client.player["profile"]),
    ):
        page.goto(path)
        page.wait_for_function(
            "() => !document.querySelector('.play-area') || document.querySelector('[data-card]')"
        )
        assert page.evaluate(OUT_OF_REACH, 0) == [], path


def test_a_sideways_phone_keeps_clear_of_its_notch_and_a_long_pile_stays_readable(new_page):
    page = new_page(apart="scripted", **PHONE_SIDEWAYS)
    insets = {"insets": {"left": NOTCH, "right": NOTCH, "bottom": 21}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    page.goto("/")
    assert page.evaluate(OUT_OF_REACH, NOTCH) == []
    pile = " ".join([rank + suit for suit in "SHC" for rank in "KQJT98765432"][:30])
    wire = ScriptedPlay(page, position("milligan-harp", [pile]))
    Felt(page, wire).open("milligan-harp", "1")
    assert page.evaluate(OUT_OF_REACH, NOTCH) == []
    rank = page.locator('[data-pile="1"] .index .rank').nth(10).bounding_box()
    assert rank["height"] >= 10


def test_the_screen_stays_on_only_while_there_is_something_to_wait_for(new_page):
    page = new_page()
    page.add_init_script(COUNT_WAKE_LOCKS)
    host_race(page)
    page.wait_for_function("() => window.held === 1")
    button(page, "Leave").click()
    expect(page.get_by_text("called off")).to_be_visible()
    page.wait_for_function("() => window.held === 0")


def test_a_browser_that_cannot_work_is_told_why(new_page):
    no_cookies = "Object.defineProperty(document, 'cookie', { get: () => '', set: () => {} })"
    for script, words in ((no_cookies, "needs cookies"), ("CSS.supports = () => false", "too old")):
        page = new_page()
        page.add_init_script(script)
        page.goto("/lobby")
        expect(page.locator(".unusable:visible")).to_contain_text(words)
