"""Other keyboards, colours, text sizes, screens and browsers."""

import re
from datetime import UTC, datetime, timedelta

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
    race_a_program,
)
from tests.support.screens import PHONE, PHONE_SIDEWAYS
from tests.support.tournaments import plan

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
  const lock = Object.assign(new EventTarget(), { release: async () => { window.held -= 1; } });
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
    button(page, "Ask").click()
    expect_announced(page, "Hint: ")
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
        page.locator(".unusable:visible").get_by_label("Dismiss").click()
        expect(page.locator(".unusable:visible")).to_have_count(0)


AS_SAFARI = """
  let isTapping = false;
  const tap = () => { isTapping = true; setTimeout(() => { isTapping = false }) };
  addEventListener("pointerup", tap, true);
  Object.assign(window, { held: 0, sounds: 0 });
  const request = async () => {
    if (!isTapping) throw new DOMException("No tap", "NotAllowedError");
    window.held += 1;
    return new EventTarget();
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  let state = "interrupted";
  Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
  AudioContext.prototype.resume = async () => { if (isTapping) state = "running" };
  AudioBufferSourceNode.prototype.start = () => { window.sounds += 1 };
"""


def test_what_safari_allows_only_in_a_tap_is_asked_for_again_in_one(new_page, guest):
    page = new_page(settings={"sound": "on"}).context.new_page()
    page.add_init_script(AS_SAFARI)
    race_a_program(page, guest())
    page.reload()
    await_cards(page)
    page.keyboard.press("s")
    expect_announced(page, "Turned up")
    assert page.evaluate("[held, sounds]") == [0, 0]
    page.locator('[data-pile="s"]').click()
    page.wait_for_function("() => held === 1 && sounds > 0")
    page.close()


def test_a_far_date_has_its_year_and_follows_the_readers_region(new_page, guest):
    start = (datetime.now(UTC) + timedelta(days=364)).replace(hour=19, minute=0) - timedelta(1)
    made = guest().post("/tournaments", **plan(starts_at=start.isoformat()))
    for locale, hour in (("es-MX", r"0?7:00\sp"), ("es-ES", "19:00")):
        page = new_page(locale=locale, timezone_id="UTC")
        page.goto(f"/tournaments/{made['id']}")
        expect(page.locator("#stage-text")).to_contain_text(re.compile(f"{start.year}.*{hour}"))


def test_a_guest_hears_of_their_round_on_any_page_and_a_projector_follows_a_new_name(
    new_page, guest, visitor
):
    organiser, entrant = guest(), visitor().as_browser("Ann")
    path = f"/tournaments/{organiser.post('/tournaments', **plan())['id']}"
    entrant.post(f"{path}/join")
    page, projector = as_client(new_page(), entrant), new_page()
    page.goto("/rules/milligan-harp")
    projector.goto(f"{path}/projector")
    organiser.call("PUT", path, name="The big one")
    expect(projector.locator("h1")).to_have_text("The big one")
    organiser.post(f"{path}/start")
    expect(page.locator("#activity")).to_contain_text("A round of your tournament is on.")
    organiser.call("DELETE", path)
    expect(page.locator("#activity")).to_contain_text("which you had entered, is cancelled.")
