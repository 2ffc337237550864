"""The daily in real browsers."""

import re

from playwright.sync_api import expect

from tests.support.pages import (
    accessibility_faults,
    await_cards,
    button,
    drag_moves,
    felt_of,
    link,
    sign_up,
    stop_racing,
)
from tests.support.screens import PHONE
from tests.support.vectors import moves_of


def test_a_guest_plays_signs_up_and_appears_on_a_board_that_is_open(new_page, side_server):
    server = side_server
    server.stock_pool("vector-0")
    onlooker = new_page(on=server, timezone_id="Asia/Kolkata", locale="en-GB")
    onlooker.goto("/daily")
    expect(onlooker.get_by_text("None has played yet.")).to_be_visible()
    expect(onlooker.locator("#next-deal")).to_have_text(
        re.compile(r"in [\d:]+, at 0?5:30 your time")
    )

    clipboard = ["clipboard-read", "clipboard-write"]
    page = new_page(on=server, permissions=clipboard, **PHONE)
    felt = felt_of(page)
    page.goto("/daily")
    button(page, "Begin my attempt").click()
    await_cards(page)
    expect(page.locator("#clock")).to_have_text(re.compile("^59:"))
    drag_moves(felt, moves_of()[:9])
    stop_racing(page)
    expect(page.locator("#result")).to_contain_text("You would be 1st of 1.")
    assert accessibility_faults(page) == []
    link(page, "Sign up to take your place").click()
    assert accessibility_faults(page) == []
    sign_up(page, "Dee")

    expect(page.locator("#own-attempt")).to_contain_text("You are 1st of 1.")
    expect(onlooker.get_by_role("row", name=re.compile("1 Dee First sight: 2 24"))).to_be_visible()
    button(page, "Share").click()
    assert "2 of 104 home" in page.evaluate("navigator.clipboard.readText()")
    assert accessibility_faults(page) == []
    link(onlooker, "Watch the play of Dee").click()
    expect(onlooker.get_by_text("only an account that has played this deal")).to_be_visible()
    link(page, "Watch the play of Dee").click()
    expect(page.locator(".lanes")).to_contain_text("Stopped")


def test_the_board_asks_once_before_an_undo_that_costs_first_sight(new_page, side_server):
    side_server.stock_pool("vector-0")
    page = new_page(on=side_server)
    felt = felt_of(page)
    page.goto("/daily")
    button(page, "Begin my attempt").click()
    await_cards(page)
    felt.press("s", "s", "u")
    expect(page.locator("#confirm")).to_contain_text("Give up first sight?")
    button(page, "Keep playing").click()
    felt.in_step(2)
    felt.press("u")
    button(page, "Undo anyway").click()
    felt.in_step(3)
    felt.press("u")
    felt.in_step(4)
    assert felt.wire.sent == ["s", "s", "u", "u"]
