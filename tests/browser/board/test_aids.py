"""Autoplay, undo groups and auto-finish."""

from playwright.sync_api import expect

from tests.browser.board.wires import position
from tests.support.screens import MOVING

AUTOPLAY = {"settings": {"autoplay": "on"}}
# Moving the 9 frees the last black 4, and that lets the red 5 go.
CHAIN = position(
    "milligan-harp", ["4C | 9H", "TS", "5H", "7D", "8S"], home="4H 4H 4S 4S 4C 3C 3D 3D", stock="KD"
)
SIX_KINGS = "KC KC KD KD KS KS KH"


def test_autoplay_waits_for_the_last_black_four(stage):
    felt = stage(CHAIN, **AUTOPLAY)
    felt.drag("4", "5")
    felt.in_step(1)
    felt.drag("1", "2")
    felt.in_step(4)
    assert felt.wire.sent == ["4-5", "1-2", "1-f", "3-f"]


def test_autoplay_leaves_an_ordered_waste_alone(stage):
    felt = stage(position("endless-harp-open", ["AH"], stock="5C 6C AS KD"), **AUTOPLAY)
    felt.press("s")
    felt.in_step(2)
    felt.press("s")
    felt.in_step(3)
    assert felt.wire.sent == ["s", "1-f", "s"]


def test_nothing_moves_by_itself_with_autoplay_off(stage):
    felt = stage(CHAIN)
    felt.drag("1", "2")
    felt.in_step(1)
    felt.press("s")
    felt.in_step(2)
    assert felt.wire.sent == ["1-2", "s"]


def test_a_move_and_its_autoplay_are_undone_together_even_after_a_reload(stage):
    felt = stage(CHAIN, **AUTOPLAY)
    before = felt.faces()
    felt.drag("1", "2")
    felt.in_step(3)
    felt.page.reload()
    felt.in_step(3)
    felt.wire.hold()
    felt.press("u")
    assert felt.faces() == before
    felt.until(lambda: len(felt.wire.sent) == 6)
    felt.wire.release()
    felt.in_step(6)
    assert felt.faces() == before


def test_a_card_that_undo_brought_back_stays_back(stage):
    felt = stage(position("milligan-harp", ["AH", "9H", "TS"], stock="KD"), **AUTOPLAY)
    felt.drag("2", "3")
    felt.in_step(2)
    felt.press("u")
    felt.in_step(4)
    felt.press("s")
    felt.in_step(5)
    assert felt.wire.sent == ["2-3", "1-f", "u", "u", "s"]


def test_finish_sends_every_move_before_its_animation_ends(stage):
    run = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H"
    felt = stage(position("milligan-harp", [run], f"{SIX_KINGS} 2H"), **MOVING)
    # With time stopped for animations, any move that waited for one would never leave.
    clock = felt.page.context.new_cdp_session(felt.page)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
    start = felt.card("1", 11).bounding_box()
    felt.page.get_by_role("button", name="Finish").dispatch_event("click")
    felt.in_step(11)
    assert felt.wire.state["status"] == "won"
    assert felt.card("f8").bounding_box()["y"] == start["y"]
    expect(felt.page.get_by_role("heading", name="You won!")).to_be_hidden()
    clock.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(felt.page.locator(".board-strings")).to_be_visible()
    expect(felt.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_finish_is_not_offered_while_a_three_lies_under_a_nine(stage):
    piles = ["KH QH JH TH", "8H 7H 6H 5H 4H", "3H 9H"]
    felt = stage(position("milligan-harp", piles, f"{SIX_KINGS} 2H"))
    finish = felt.page.get_by_role("button", name="Finish")
    felt.press("a")
    expect(felt.page.locator(".toast")).to_contain_text("cannot all go straight home")
    expect(finish).to_be_hidden()
    felt.drag("3", "4")
    expect(finish).to_be_visible()
    felt.press("a")
    felt.in_step(12)
    assert felt.wire.state["status"] == "won"
