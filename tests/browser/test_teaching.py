"""The guide, hints, results and reviews, as a newcomer meets them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.board.felt import parts_of
from tests.support.pages import (
    accessibility_faults,
    await_bots,
    await_cards,
    button,
    expect_announced,
    felt_of,
    link,
)
from tests.support.screens import PHONE
from tests.support.vectors import sprint, sprint_win
from tests.teaching.mistakes import SPRINT, lost_by_the_stock


def steps_of(page):
    return json.loads(page.locator("body").get_attribute("data-page"))["guide"]["steps"]


def test_the_guide_leads_by_touch_to_a_win_over_the_first_bot_and_up_the_ladder(new_page, server):
    page = new_page(is_new=True, **PHONE)
    felt = felt_of(page)
    page.goto("/play/milligan-harp?length=sprint")
    await_cards(page)
    button(page, "Help").tap()
    expect(page.locator("#help")).to_contain_text("Tap a card")
    page.keyboard.press("Escape")
    page.locator("#guide-offer a").tap()
    expect(page.locator("#lesson")).to_contain_text("tap the Ace of hearts")
    assert accessibility_faults(page) == []
    felt.card("2").tap()
    expect(page.locator("#correction")).to_contain_text("That is allowed, but")
    for number, step in enumerate(steps_of(page), 1):
        expect(page.locator("#step")).to_contain_text(f"Step {number} ")
        page.touchscreen.tap(*felt.centre((parts_of(step["move"]) or "s")[0]))
    button(page, "Finish the game").tap()
    expect(page.locator("#outcome")).to_be_visible()

    server.stock_sprints(0)
    button(page, "Race the Sleepy bot").tap()
    page.wait_for_url("**/races/*")
    server.skip_countdown(page.url.rpartition("/")[2])
    await_cards(page)
    felt.until(lambda: felt.wire.state and felt.wire.state["deadline"])
    await_bots(page, server)
    felt.play_elsewhere(sprint_win())
    expect(page.locator("#result-title")).to_have_text("You win!")
    expect(page.locator("#recap-best")).to_contain_text("Your first win")
    page.locator("#result-more summary").tap()
    expect(page.locator("#recap tbody tr")).to_have_count(4)
    expect(button(page, "Next: Novice bot")).to_be_visible()
    assert accessibility_faults(page) == []
    page.goto("/lobby?bot#milligan-harp")
    expect(page.locator("#ladder small")).to_have_text(["Beaten", *[""] * 7])
    expect(button(page, "Start: Novice bot")).to_be_visible()


def test_the_guide_is_played_by_keys_and_read_aloud_and_is_offered_once(new_page):
    page = new_page(is_new=True)
    page.goto("/play/endless-harp/1")
    button(page, "Dismiss").click()
    page.reload()
    await_cards(page)
    expect(page.locator("#guide-offer")).to_be_hidden()
    page.goto("/learn/endless-harp")
    for step in steps_of(page):
        expect_announced(page, step["text"][-20:].replace("?", r"\?"))
        for key in (parts_of(step["move"]) or "s")[:2]:
            page.keyboard.press(key)
    page.keyboard.press("Enter")
    expect(page.locator("#outcome-title")).to_be_visible()


def test_a_hint_says_why_and_a_lost_games_review_is_one_tap_away(new_page):
    _, line = lost_by_the_stock()
    page = new_page(**PHONE)
    felt = felt_of(page).open("milligan-harp", f"sprints/{sprint(number=SPRINT).seed}")
    button(page, "Hint").tap()
    button(page, "Ask").tap()
    expect(page.locator("#advice-text")).to_contain_text("This ")
    felt.play_elsewhere([str(move) for move in line])
    button(page, "More").tap()
    button(page, "Stop this game").tap()
    button(page, "Stop", within="#confirm").tap()
    expect(link(page, "Review")).to_be_visible()
    page.wait_for_timeout(700)  # A dialog that comes unasked ignores the first taps.
    link(page, "Review").tap()
    expect(page.locator("#review-title")).to_have_text(f"Move {len(line)} was a mistake.")
    expect(page.locator("#review-text")).to_contain_text("Played: Deal from the stock.")
    expect(page.locator("#chances")).to_have_attribute("aria-label", re.compile("chances of win"))
    expect(page.locator(".arrows g")).to_have_count(2)
    expect(page.locator(".is-hinted").first).to_be_visible()
    assert accessibility_faults(page) == []
    expect(button(page, "Verdict")).to_be_visible(timeout=60_000)
    button(page, "Verdict").tap()
    expect(button(page, "Play the winning line")).to_be_visible()
    button(page, f"Move {len(line)}").tap()
    page.keyboard.press("Home")
    button(page, "Try from here").tap()
    expect(page.locator("#moves")).to_have_text(str(len(line) - 1))
    felt.in_step(len(line) - 1)
    play = felt.wire.state["play"]
    felt.play_elsewhere(["s"])
    button(page, "Restart", within=".tools").tap()
    button(page, "Restart", within="#confirm").tap()
    felt.until(lambda: felt.wire.state["play"] != play)
    felt.in_step(len(line) - 1)


def test_advice_can_be_tried_on_its_page(new_page):
    page = new_page(**PHONE)
    page.goto("/strategy/milligan-harp")
    first = page.locator("[data-exercise]").first
    first.locator('[data-pile="s"]').tap()
    expect(first.locator("output")).to_contain_text("the advice points elsewhere")
    first.locator('[data-card="8H"]').tap()
    expect(first.locator("output")).to_contain_text("Yes.")
    assert accessibility_faults(page) == []
