"""What pages can ask of a Board and a Table, tried on ones mounted by hand."""

from dataclasses import asdict

import msgspec
import pytest
from playwright.sync_api import expect

from games.engine import GAMES, Game, parse_move
from games.engine.errors import Rule
from tests.browser.board.felt import Felt, faces_of
from tests.support.screens import MOVING
from tests.support.vectors import moves_of

MOUNT = """(rules) => {
  const load = (name) => harpModules[`js/${name}/${name}.js`];
  const host = document.querySelector("#board").cloneNode();
  document.querySelector("#board").replaceWith(host);
  Object.assign(window, load("board"), load("table"), { rules, host });
}"""

# Acknowledges each move from `views`, which holds the view at each depth of one line.
SEAT = """(views) => {
  window.sent = [];
  window.said = [];
  let depth = 0;
  const tell = (seq) => table.receiveState(
    { seq, view: views[depth], undoable: depth, status: "playing", ended: false },
  );
  const send = (seq, move) => {
    sent.push(move);
    setTimeout(() => { depth += move === "u" ? -1 : 1; tell(seq) });
  };
  const announce = (text) => said.push(text);
  window.table = new Table(host, { rules, playId: "mounted", undo: true, send, announce });
  tell(0);
}"""


def views_along(game):
    now = Game.deal(GAMES[game], "vector-0")
    games = [now, *(now := now.play(parse_move(move)) for move in moves_of(game))]
    return [msgspec.to_builtins(one.view()) for one in games]


@pytest.fixture
def mount(sit):
    def empty_host(game, **options):
        page = sit(game, **options).page
        refusals = {rule.name: rule.value for rule in Rule}
        page.evaluate(MOUNT, asdict(GAMES[game]) | {"refusals": refusals})
        return Felt(page, None)

    return empty_host


def test_a_tiny_board_follows_views_that_skip_moves_or_withhold_faces(mount):
    felt = mount("endless-harp", **MOVING)
    felt.page.evaluate(
        "() => { host.style.width = '170px'; window.board = new Board(host, rules) }"
    )
    views = views_along("endless-harp")
    veiled = views[40] | {"waste": views[40]["waste"] | {"top": ["??"] * 3}}
    for view in [*views[::37], veiled, views[-1], views[0]]:
        felt.page.evaluate("view => board.show(view)", view)
        assert felt.faces() == faces_of(view)
        assert felt.page.locator(".playing-card").count() == 104
    felt.page.evaluate("view => board.show(view)", views[0] | {"tableau": views[0]["tableau"][:3]})
    expect(felt.pile("4")).to_have_count(0)
    felt.page.evaluate("board.destroy()")
    expect(felt.page.locator("[data-pile]")).to_have_count(0)


def test_a_hint_is_shown_and_spoken_until_the_next_move(mount):
    felt = mount("milligan-harp")
    felt.page.evaluate(SEAT, views_along("milligan-harp"))
    felt.page.evaluate("table.suggest('4-1')")
    expect(felt.page.locator(".is-hinted")).to_have_attribute("data-card", "TS")
    expect(felt.page.locator(".is-hint-target")).to_have_attribute("data-pile", "1")
    assert felt.page.evaluate("[said, sent]") == [["Hint: 10 of spades from pile 4 to pile 1."], []]
    felt.page.evaluate("table.play('4-1')")
    expect(felt.page.locator(".is-hinted, .is-hint-target")).to_have_count(0)


def test_a_line_is_stopped_by_any_input_and_can_be_rewound(mount):
    felt = mount("milligan-harp")
    page, views, line = felt.page, views_along("milligan-harp"), moves_of()
    page.evaluate(SEAT, views)
    page.evaluate("line => table.playLine(line)", line)
    page.wait_for_function("() => table.seq >= 2")
    page.mouse.click(512, 620)
    assert not page.evaluate("table.playingLine")
    sent = page.evaluate("sent")
    assert sent == line[: len(sent)]
    page.evaluate("table.rewind(2)")
    assert felt.faces() == faces_of(views[len(sent) - 2])
    page.evaluate("table.restart()")
    assert felt.faces() == faces_of(views[0])
    page.wait_for_function("() => !table.pending")
    assert page.evaluate("[table.seq, table.canUndo]") == [2 * len(sent), False]


def test_autoplay_is_held_off_during_a_line(mount):
    felt = mount("milligan-harp", settings={"autoplay": "on"})
    page, line = felt.page, moves_of()
    page.evaluate(SEAT, views_along("milligan-harp")[4:])
    # The second of these moves uncovers an Ace.
    page.evaluate("([first, next]) => { table.play(first); table.playLine([next]) }", line[4:6])
    page.wait_for_function("() => table.seq >= 2 && !table.playingLine")
    assert "AS" in felt.faces()["7"]
    assert page.evaluate("sent") == line[4:6]
