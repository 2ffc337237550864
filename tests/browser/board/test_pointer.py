"""Taps and drags, by mouse and by finger."""

import pytest
from playwright.sync_api import expect

from games.engine.errors import Rule
from tests.browser.board.wires import position
from tests.support.screens import DESKTOP, MOVING, PHONE

RUNS = position("milligan-harp", ["2C | 9H 8S", "9D", "TC", "4C", "KD", "KH", "KS"], stock="2D")
HANDS = pytest.mark.parametrize(
    ("screen", "finger"), [(DESKTOP, False), (PHONE, True)], ids=["mouse", "finger"]
)


@HANDS
def test_a_drop_that_is_half_a_card_off_still_lands(sit, screen, finger):
    felt = sit(**screen)
    width = felt.card("1").bounding_box()["width"]
    felt.drag("4", "1", finger=finger, offset=(width * 0.7, width * 2))
    felt.in_step(1)
    assert felt.wire.sent == ["4-1"]
    assert felt.faces()["1"] == ["JD", "TS"]
    expect(felt.page.locator("#announcer")).to_contain_text("10 of spades from pile 4 to pile 1.")
    expect(felt.page.locator("#announcer")).to_contain_text("Turned up")


@HANDS
def test_an_illegal_drop_springs_back_and_says_why(stage, screen, finger):
    felt = stage(RUNS, **MOVING, **screen)
    home = felt.card("1").bounding_box()
    felt.drag("1", "4", finger=finger)
    expect(felt.page.locator(".toast")).to_have_text(Rule.BUILD_DOWN.value)
    expect(felt.page.locator("#announcer")).to_contain_text(Rule.BUILD_DOWN.value)
    felt.rest()
    assert felt.card("1").bounding_box() == home
    assert (felt.wire.sent, felt.lit()) == ([], [])


def test_held_cards_light_their_targets_and_stay_in_hand_as_the_server_answers(stage):
    piles = ["TH | 4C", "9S 8H", "5D", *["KD"] * 4]
    felt = stage(position("milligan-harp", piles, stock="2D"), **MOVING)
    felt.wire.hold()
    felt.drag("1", "3")
    felt.drag("2", "5", 2, drop=False)
    assert felt.lit() == ["8"]
    felt.until(lambda: felt.wire.sent)
    felt.wire.release()
    felt.in_step(1)
    felt.rest()
    assert felt.lit() == ["1", "8"]
    assert felt.centre("2", 2) == pytest.approx(felt.centre("5"), abs=1)


def test_a_click_plays_that_card_and_a_finger_plays_the_whole_run(stage):
    desk = stage(RUNS)
    desk.card("1").click()
    desk.in_step(1)
    phone = stage(RUNS, **PHONE)
    phone.card("1").tap()
    phone.in_step(1)
    assert (desk.wire.sent, phone.wire.sent) == (["1-2"], ["1-3x2"])


def test_a_covered_card_and_a_pile_can_be_clicked_by_hand_or_by_script(stage):
    felt = stage(RUNS)
    felt.pile("s").evaluate("pile => pile.click()")
    felt.in_step(1)
    felt.press("u")
    felt.in_step(2)
    felt.card("1", 2).click()
    felt.in_step(3)
    felt.pile("s").click()
    felt.in_step(4)
    assert felt.wire.sent == ["s", "u", "1-3x2", "s"]


def test_a_double_click_does_not_play_the_card_beneath(stage):
    felt = stage(position("milligan-harp", ["AS AH"], stock="2D"), **MOVING)
    x, y = felt.centre("1")
    mouse = felt.page.context.new_cdp_session(felt.page)
    for clicks in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": clicks}
            # The events carry their own times, so a slow machine cannot pull them apart.
            mouse.send("Input.dispatchMouseEvent", {**event, "timestamp": 4e9 + clicks / 10})
    felt.press("s")
    felt.in_step(2)
    assert felt.wire.sent == ["1-f", "s"]


def test_a_lone_ace_changes_foundations_only_where_the_rules_allow(stage):
    endless = stage(position("endless-harp", ["9H"], home="AS", stock="2D"))
    endless.drag("f1", "f5")
    endless.in_step(1)
    assert endless.faces() == {"1": ["9H"], "f5": ["AS"]}
    milligan = stage(position("milligan-harp", ["9H"], home="AS", stock="2D"))
    milligan.drag("f1", "f5")
    expect(milligan.page.locator(".toast")).to_have_text(Rule.STAYS_HOME.value)


def test_ten_fast_taps_on_the_stock_are_ten_moves_and_no_zoom(sit):
    felt = sit("endless-harp", lag_ms=300, **MOVING, **PHONE)
    stock = felt.centre("s")
    for _ in range(10):
        felt.touch("touchStart", stock)
        felt.touch("touchEnd")
    felt.in_step(10)
    assert felt.wire.sent == ["s"] * 10
    assert felt.page.evaluate("visualViewport.scale") == 1


def test_a_pinch_on_the_cards_zooms_and_moves_nothing(sit):
    felt = sit(**PHONE)
    (left, y), (right, _) = felt.centre("4"), felt.centre("5")
    felt.touch("touchStart", (left, y), (right, y))
    for spread in range(10, 130, 10):
        felt.touch("touchMove", (left - spread, y), (right + spread, y))
    felt.touch("touchEnd")
    felt.page.wait_for_function("() => visualViewport.scale > 1.2")
    assert felt.wire.sent == []
    expect(felt.page.locator(".is-held")).to_have_count(0)
