"""Keys, and what a screen reader is told."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.board.wires import position
from tests.browser.tabs import painted

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
RUNS = position("milligan-harp", ["2C | 9H 8S 7D", "9D", "TC", "AS"], stock="2D")


def test_keys_make_moves_by_number_and_by_cursor(stage):
    felt = stage(RUNS)
    moves = {
        "1 2": "1-2x2",
        "1 1": "1-3x3",
        "4 f": "4-f",
        "Enter": "1-3x3",
        "Space ArrowRight Enter": "1-2x2",
        "Space ArrowDown ArrowDown ArrowLeft Space": "1-8",
        "Space Escape End ArrowUp Enter": "s",
    }
    for done, (keys, move) in enumerate(moves.items(), 1):
        felt.press("Home", *keys.split(), "z")
        felt.in_step(2 * done)
        assert felt.wire.sent[-2:] == [move, "u"], keys


def test_keys_are_ignored_while_a_dialog_is_open(stage):
    felt = stage(RUNS)
    felt.press("?")
    expect(felt.page.get_by_role("dialog")).to_contain_text("Pick up, or put down")
    felt.press("s", "Escape", "4", "f")
    felt.in_step(1)
    assert felt.wire.sent == ["4-f"]


def test_piles_have_names_and_a_held_card_says_where_it_fits(stage):
    felt = stage(position("endless-harp", ["2C | 9H 8S", "9D"], stock="2D", waste="3C 4C"))
    name = "Pile 1: 8 of spades, on 9 of hearts; 1 face down"
    expect(felt.page.get_by_role("button", name=name, exact=True)).to_be_focused()
    expect(felt.pile("w")).to_have_accessible_name("Waste: 4 of clubs, on 3 of clubs; 2 cards")
    felt.press("Space", "r")
    announcer = felt.page.locator("#announcer")
    expect(announcer).to_contain_text("Holding 8 of spades. Fits pile 2.")
    expect(announcer).to_contain_text("Pile 2: 9 of diamonds. Pile 3: empty.")
    felt.press("Tab")
    expect(felt.page.locator("[data-pile]:focus")).to_have_count(0)


def test_axe_finds_no_fault_on_a_board_with_cards_in_hand(sit):
    if not AXE.exists():
        pytest.skip("axe-core is missing: `npm ci`")
    felt = sit("endless-harp", moves=["s", "s"])
    felt.press("w")
    felt.page.evaluate(AXE.read_text())
    with painted(felt.page):
        report = felt.page.evaluate("axe.run('.board-surface')")
    assert report["passes"]
    assert [fault["id"] for fault in report["violations"]] == []
