"""The board ahead of the server, and the server having the last word."""

import random

from playwright.sync_api import expect

from games.engine import GAMES, Game, parse_move
from games.engine.errors import Rule
from tests.browser.board.felt import faces_of
from tests.browser.board.wires import position
from tests.support.screens import MOVING

WATCH_PILE_ONE = """() => {
  window.seen = [];
  const faces = (n) => document.querySelectorAll(`[data-pile="${n}"] [data-card]`);
  new MutationObserver(() => seen.push([faces(1).length, faces(4)[0].dataset.card]))
    .observe(document.querySelector(".board-surface"), { subtree: true, childList: true });
}"""

DRAWN_CARDS = """() => [...document.querySelectorAll("[data-pile] .playing-card")].map((card) => {
  const { x, y } = card.getBoundingClientRect();
  const { zIndex, visibility } = getComputedStyle(card);
  return [card.parentElement.dataset.pile, card.dataset.card, x, y, zIndex, visibility];
})"""


def test_with_300_ms_of_lag_a_practice_card_moves_and_turns_up_at_once(sit):
    felt = sit(lag_ms=300, **MOVING)
    felt.page.evaluate(WATCH_PILE_ONE)
    felt.card("4").click()
    felt.in_step(1)
    # The deal is public, so the card that it uncovered was named in the same moment.
    assert felt.page.evaluate("seen[0]") == [2, "2D"]


def test_cards_land_and_play_goes_on_while_the_server_is_silent(stage):
    felt = stage(position("milligan-harp", ["2C | 9H", "TS", "JD"], stock="2D 3D"), **MOVING)
    felt.wire.hold()
    felt.drag("1", "2")
    felt.rest()
    felt.drag("2", "3", 2)
    felt.pile("s").click()
    felt.rest()
    assert felt.faces() == {"1": ["??", "??"], "2": ["??"], "3": ["JD", "TS", "9H"]}
    assert felt.centre("3")[0] == felt.centre("3", 3)[0]
    felt.until(lambda: len(felt.wire.sent) == 3)
    felt.wire.release()
    felt.in_step(3)
    assert felt.faces()["1"] == ["2C", "2D"]


def test_a_refusal_by_the_server_rolls_back_and_play_goes_on(stage):
    felt = stage(position("milligan-harp", ["2C | 9H", "TS"], stock="2D"), **MOVING)
    before = felt.page.evaluate(DRAWN_CARDS)
    felt.wire.hold()
    felt.drag("1", "2")
    felt.press("s")
    felt.until(lambda: len(felt.wire.sent) == 2)
    agreed, felt.wire.game = felt.wire.game, position("milligan-harp", ["9H", "TD"])
    felt.wire.release()
    expect(felt.page.locator(".toast")).to_have_text(Rule.ALTERNATE_COLOURS.value)
    felt.rest()
    assert felt.page.evaluate(DRAWN_CARDS) == before
    felt.wire.game = agreed
    felt.press("s")
    felt.in_step(1)


def test_a_move_from_another_tab_takes_a_card_out_of_the_hand(sit):
    felt = sit(**MOVING)
    felt.drag("4", "6", drop=False)
    felt.play_elsewhere(["4-1"])
    felt.page.mouse.up()
    assert felt.centre("1")[0] == felt.centre("1", 2)[0]
    felt.press("s")
    felt.in_step(2)
    assert felt.wire.sent == ["4-1", "s"]


def test_fast_moves_and_undos_among_twins_end_on_the_servers_view(sit):
    felt = sit(moves=["s", "s", "s"], lag_ms=40, **MOVING)
    showing = [card for cards in felt.faces().values() for card in cards]
    assert len(set(showing)) < len(showing)
    game = Game.deal(GAMES["milligan-harp"], "vector-0").play_all([parse_move("s")] * 3)
    chance, seq = random.Random(8), 3
    for _ in range(12):
        # Each burst starts from known cards, and leaves the next to cut into its flights.
        move = chance.choice([str(move) for move in game.legal_moves() if "x" not in str(move)])
        felt.press(*move.split("-"))
        extra = chance.choice([["u"], ["u"], ["s", "u"], ["s", "u", "u"], []])
        extra = extra if game.position.stock[8:] else ["u"]
        felt.press(*extra)
        felt.in_step(seq + 1 + len(extra))
        game = game.play_all(map(parse_move, felt.wire.sent[seq:]))
        seq += 1 + len(extra)
    felt.rest()
    assert felt.faces() == faces_of(felt.wire.state["view"])
    after_the_flurry = felt.page.evaluate(DRAWN_CARDS)
    assert len(after_the_flurry) == 104
    felt.page.reload()
    felt.in_step(seq)
    assert felt.page.evaluate(DRAWN_CARDS) == after_the_flurry
