import re

from playwright.sync_api import expect

from tests.support.pages import button, drag_moves, expect_announced, felt_of
from tests.support.vectors import moves_of


def test_a_reload_resumes_a_hinted_play_and_a_restart_begins_anew(new_page):
    page = new_page()
    felt = felt_of(page).open("milligan-harp", "vector-0")
    dealt = felt.faces()
    drag_moves(felt, moves_of()[:1])
    expect(page.locator(".meter:has(#moves)")).to_have_text("1 move")
    drag_moves(felt, moves_of()[1:3])
    expect(page.locator("#assisted")).to_be_hidden()
    page.keyboard.press("h")
    expect(page.locator("#confirm")).to_contain_text("count as assisted")
    button(page, "Keep playing").click()
    expect(page.locator("#assisted")).to_be_hidden()
    page.keyboard.press("h")
    button(page, "Ask").click()
    expect_announced(page, "Hint: ")
    play, played = felt.wire.state["play"], felt.faces()
    page.reload()
    expect(page.locator(".meter:has(#moves)")).to_have_text("3 moves")
    expect(page.locator("#assisted")).to_be_visible()
    assert (felt.wire.state["play"], felt.faces()) == (play, played)

    button(page, "Restart", within=".tools").click()
    button(page, "Restart", within="#confirm").click()
    felt.in_step(0)
    assert felt.faces() == dealt
    assert felt.wire.state["play"] != play


def test_a_lost_position_says_so_and_offers_ways_out(new_page):
    page = new_page()
    felt = felt_of(page).open("milligan-harp", "vector-end-0")
    moves = moves_of(seed="vector-end-0")
    felt.play_elsewhere(moves)
    notice = page.locator("#dead-end")
    expect(notice).to_contain_text("No moves are left.")
    expect_announced(page, "You can go back, or stop")

    button(page, "Undo", within=".tools").click()
    felt.in_step(len(moves) + 1)
    expect(notice).to_be_hidden()
    drag_moves(felt, moves[-1:])
    button(page, "Stop", within="#dead-end").click()
    button(page, "Stop", within="#confirm").click()
    expect(page.get_by_role("dialog", name="Game over")).to_contain_text("8 home")


def test_a_position_with_only_circling_moves_says_so_and_a_typed_seed_opens_another(new_page):
    page = new_page()
    felt = felt_of(page).open("milligan-harp", "2")
    felt.play_elsewhere(["s"] * 9)
    assert felt.wire.state["status"] == "playing"
    expect(page.locator("#dead-end")).to_contain_text("No useful move is left.")
    button(page, "Dismiss").click()
    expect(page.locator("#dead-end")).to_be_hidden()

    button(page, "New deal").click()
    page.get_by_text("Custom").click()
    page.get_by_label("seed of your own").fill(" Club-Night ")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/play/milligan-harp/club-night$"))


def test_the_solver_plays_a_winning_line_and_finds_the_way_back(new_page):
    page = new_page()
    felt = felt_of(page).open("endless-harp-open", "vector-0")
    moves = moves_of("endless-harp-open")
    felt.play_elsewhere(moves[:-6])
    button(page, "More").click()
    button(page, "Can this still be won?").click()
    button(page, "Ask").click()
    expect(page.locator("#advice")).to_contain_text("Yes: it can be won in 6 moves.")
    button(page, "Play the winning line").click()
    expect(page.get_by_role("dialog", name="You won!")).to_contain_text("With the solver")

    felt.open("milligan-harp", "vector-0").play_elsewhere(["s"] * 9)
    button(page, "More").click()
    button(page, "Take me back to where it could be won").click()
    button(page, "Ask").click()
    expect(page.locator("#advice")).to_contain_text("It can be won from here.", timeout=30_000)
    felt.until(lambda: felt.wire.state["undoable"] < 9)
