"""Sprints, and what keeps a race moving, in real browsers."""

import pytest
from playwright.sync_api import expect

from games.engine import GAMES, parse_move
from games.solver.par import par_run
from games.solver.sprinting import is_onto_a_pile
from tests.support.pages import (
    accessibility_faults,
    as_client,
    await_bots,
    await_cards,
    button,
    drag_moves,
    felt_of,
    link,
    make_by_keys,
    race_a_program,
    skip_countdown,
    stop_racing,
)
from tests.support.screens import PHONE
from tests.support.vectors import moves_of, practice_sprint, wasted_allowance

SPRINT = {"seed": None, "length": "sprint"}


def test_a_newcomer_is_in_a_sprint_after_one_tap_and_the_lobby_keeps_their_choice(new_page):
    page = new_page(**PHONE)
    page.goto("/")
    link(page, "Play alone").tap()
    await_cards(page)
    assert "/play/milligan-harp/" in page.url
    assert int(page.locator("#home").inner_text()) == page.evaluate(CARDS_HOME)
    page.goto("/lobby")
    page.get_by_text("Change the game").tap()
    page.locator("#change-game [name=game]").select_option("endless-harp")
    page.locator("#change-game [data-chooses-length=full]").tap()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Endless Harp")
    with page.expect_websocket(lambda socket: "/queue/endless-harp?length=full" in socket.url):
        button(page, "Find an opponent").tap()


CARDS_HOME = """() => [...document.querySelectorAll("[data-pile^=f] [data-card]:last-of-type")]
  .reduce((sum, card) => sum + "A23456789TJQK".indexOf(card.dataset.card[0]) + 1, 0)"""


def test_a_sprint_against_a_bot_can_be_skipped_and_replayed(new_page, server):
    server.stock_sprints(75)  # The Casual bot's rung has medium ones.
    page = new_page(**PHONE)
    felt = felt_of(page)
    page.goto("/lobby")
    button(page, "Race a bot").tap()
    page.get_by_text("Choose another bot").tap()
    button(page, "Casual bot").tap()
    skip_countdown(page, server)
    await_cards(page)
    felt.until(lambda: felt.wire.state)
    await_bots(page, server)
    felt.press("s")
    stop_racing(page)
    expect(page.locator("#done")).to_contain_text("Only bots are still racing.")
    button(page, "Skip to the result").tap()
    expect(page.locator("#result-title")).to_have_text("Casual bot wins")
    page.locator("#result-more summary").tap()
    link(page, "Watch the replay").tap()
    expect(page.locator("#last-move")).to_contain_text("The start of the sprint")
    button(page, "Opening").tap()
    expect(page.locator("#review-title")).to_have_text("The opening")
    assert accessibility_faults(page) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_sprint_needs_only_its_choices_whatever_the_autoplay_setting(new_page, game):
    page, known = new_page(), practice_sprint(game)
    felt = felt_of(page).open(game, f"sprints/{known.record.seed}")
    expect(page.locator("html")).to_have_attribute("data-autoplay", "off")
    expect(page.locator("#goal")).to_contain_text("Bring every card home")
    line = par_run(known.record.start()).line
    for seq, (move, by_hand) in enumerate(line):
        if by_hand:
            felt.in_step(seq)
            make_by_keys(felt, move)
    expect(page.locator("#result-title")).to_have_text("You won!")
    expect(page.locator("#result-figures")).to_contain_text(
        f"{known.par_moves} moves onto piles, par {known.par_moves}"
    )


def test_a_sprint_that_was_begun_elsewhere_counts_its_moves_against_par(new_page, visitor):
    player, record = visitor().as_browser(), practice_sprint().record
    moves = [*map(str, record.moves[: record.opening + 6])]
    play = player.post(
        "/plays", game="milligan-harp", seed=record.seed, moves=moves, opening=record.opening
    )
    page = as_client(new_page(), player)
    page.goto(play["page"])
    own = record.moves[record.opening :][:6]
    expect(page.locator("#moves")).to_have_text(str(sum(map(is_onto_a_pile, own))))


def test_the_allowance_runs_out_on_the_board_and_undo_gives_a_move_back(new_page, server, guest):
    number, wasted = wasted_allowance()
    server.stock_sprints(number)
    page = new_page(**PHONE)
    felt = felt_of(page)
    race_a_program(page, guest("Ann"), **SPRINT)
    expect(page.locator("#allowance")).to_have_text(f"{len(wasted)} moves left")
    felt.until(lambda: felt.wire.state)
    felt.play_elsewhere(wasted[:-1])
    make_by_keys(felt, parse_move(wasted[-1]))
    expect(page.locator("#none-left")).to_contain_text("use the stock, or undo")
    assert accessibility_faults(page) == []
    make_by_keys(felt, parse_move(wasted[-2]))
    expect(page.locator(".toast")).to_contain_text("You have no moves onto piles left.")
    felt.press("u")
    expect(page.locator("#allowance")).to_have_text("1 move left")
    assert felt.wire.sent == [*wasted, "u"]


def test_safe_undo_stops_at_the_stock_and_an_idle_racer_is_warned(new_page, server, guest):
    page = new_page()
    felt = felt_of(page)
    _, rival = race_a_program(page, guest("Ann"), safe_undo=True, idle_limit=5)
    expect(page.locator("#board")).to_have_attribute("data-safe-undo", "")
    drag_moves(felt, ["s"])
    expect(page.locator("[data-action=undo]")).to_have_attribute("aria-disabled", "true")
    felt.press("u")
    expect(page.locator(".toast")).to_contain_text("Undo stops")
    assert felt.wire.sent == ["s"]
    rival.play(moves_of()[:9])
    rival.resign()
    expect(page.locator("#idle")).to_contain_text("Make a move within")
    expect(page.locator("#result tr.own")).to_contain_text("Stopped for not moving")


def test_a_stuck_racer_is_told_the_score_and_taken_back_to_before_the_stock(new_page, guest):
    page = new_page(**PHONE)
    felt, lost = felt_of(page), moves_of(seed="vector-end-0")
    race_a_program(page, guest("Ann"), seed="vector-end-0")
    felt.until(lambda: felt.wire.state)
    felt.play_elsewhere(lost)
    expect(page.locator("#dead-end")).to_contain_text("If you stop, you may still be passed.")
    button(page, "Undo my last deal").tap()
    felt.in_step(len(lost) + lost[::-1].index("s") + 1)
    assert felt.wire.state["view"]["stock"] > 0


def test_the_stock_is_turned_by_ordinary_moves_until_its_card_plays(new_page):
    page = new_page()
    felt = felt_of(page).open("endless-harp", "vector-0")
    for _ in range(3):
        before = felt.wire.state["seq"]
        felt.press("t")
        felt.until(lambda: page.locator(".is-hinted").count())
        expect(page.locator("#announcer p").last).to_contain_text("You can play")
        assert felt.wire.state["seq"] > before
    assert set(felt.wire.sent) == {"s"}
