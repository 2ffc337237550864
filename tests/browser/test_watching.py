"""Spectating and replays, in real browsers."""

import json
import re

from playwright.sync_api import expect

from games.engine import GAMES
from games.solver import play_out
from tests.browser.board.felt import faces_of
from tests.support.client import begin_race
from tests.support.pages import accessibility_faults, await_cards, button, faces, link
from tests.support.screens import PHONE
from tests.support.services import wait_until
from tests.support.vectors import moves_of

WIN = moves_of()
READ = """(figure) => Object.fromEntries([...figure.querySelectorAll("[data-pile]")]
  .map((pile) => [pile.dataset.pile, [...pile.querySelectorAll("[data-card]")]])
  .filter(([, cards]) => cards.length)
  .map(([place, cards]) => [place, cards.map((card) => card.dataset.card)]))"""


def expect_board(figure, state):
    assert wait_until(lambda: figure.evaluate(READ) == faces_of(state["view"]))


def test_a_late_spectator_and_the_replay_end_on_the_racers_boards(new_page, server, guest):
    server.stock_pool("vector-0")
    race, anns, bobs = begin_race(guest("Ann"), guest("Bob"), seed=None, boards="veiled")
    bobs.play(WIN[:20])
    anns.play(WIN[:60])
    page = new_page()
    page.goto(f"/races/{race['id']}")
    ann, bob = (page.locator("#board-grid figure", has_text=name) for name in ("Ann", "Bob"))
    expect(ann.locator('[data-card="??"]').first).to_be_attached()
    expect(ann.locator("figcaption")).to_contain_text("1st")
    expect(page.get_by_text("1 watching")).to_be_visible()
    expect(
        page.get_by_role("img", name=re.compile(r"Ann \(guest\): 13%, Bob \(guest\): 3%.*has led"))
    ).to_be_visible()
    button(page, "Enlarge the board of Bob (guest)").click()
    assert bob.bounding_box()["width"] > 3 * ann.bounding_box()["width"]
    button(page, "Full screen").click()
    wait_until(
        lambda: page.evaluate("document.fullscreenElement?.className") == "spectator-view felt"
    )
    page.evaluate("document.exitFullscreen()")

    anns.play([*WIN[60:90], "u"], 61)
    finals = anns.resign(), bobs.resign()
    for figure, state in zip((ann, bob), finals, strict=True):
        expect_board(figure, state)

    button(page, "Result").click()
    link(page, "Watch the replay").click()
    expect(page.locator("#counter")).to_have_text("0 / 111")
    page.keyboard.press("End")
    for figure, state in zip((ann, bob), finals, strict=True):
        expect_board(figure, state)
    expect(page.get_by_role("img", name=re.compile("1 change of lead"))).to_be_visible()
    assert accessibility_faults(page) == []
    button(page, "More").click()
    expect(page.locator("#seed-check")).to_contain_text("checked that it matches")


def test_the_watch_page_features_a_game_and_moves_on(new_page, side_server, guest):
    server = side_server
    page = new_page(on=server, **PHONE)
    page.goto("/watch")
    expect(page.locator("#nothing-live")).to_be_visible()
    _, *racers = begin_race(guest("Ann", server), guest("Bob", server), listed=True)
    expect(page.locator("#featured figure")).to_have_count(2)
    cy = guest("Cy", server)
    practice = cy.practise("endless-harp")
    cy.call("PUT", f"/plays/{practice.play_id}/listing", listed=True)
    expect(page.locator("#live-games li")).to_have_count(2)
    assert accessibility_faults(page) == []
    for socket in racers:
        socket.resign()
    expect(page.locator("#featured figcaption")).to_have_text([re.compile("Cy")])
    expect_board(page.locator("#featured figure"), practice.play(["s"]))


def test_a_replay_is_played_stepped_linked_saved_and_played_on(new_page, guest):
    socket = guest().practise()
    at_30 = socket.play(WIN[:30])
    socket.play(WIN[30:], 31)
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"/plays/{socket.play_id}")
    counter, board = page.locator("#counter"), page.locator("#board-grid figure")
    expect(counter).to_have_text(f"0 / {len(WIN)}")
    page.keyboard.press("Space")
    expect(counter).to_have_text(f"{len(WIN)} / {len(WIN)}")
    page.get_by_role("slider", name="Move").fill("21")
    page.get_by_role("slider", name="Move").blur()
    page.keyboard.press("Shift+ArrowRight")
    button(page, "Previous move").click()
    expect_board(board, at_30)

    button(page, "More").click()
    with page.expect_download() as saving:
        button(page, "Download the record").click()
    assert json.loads(saving.value.path().read_text())["moves"] == WIN
    button(page, "More").click()
    button(page, "Copy the link to this move").click()
    shared = page.evaluate("navigator.clipboard.readText()")
    page.goto("/")
    page.goto(shared)
    expect_board(board, at_30)
    page.get_by_role("button", name="Play on").click()
    await_cards(page)
    expect_board(page.locator("#board"), at_30)
    expect(page.locator(".game-title")).to_contain_text("assisted")


def test_a_pasted_record_is_checked_replayed_and_reviewed(new_page):
    line = [str(move) for move in play_out(GAMES["endless-harp-open"], "test-1", "casual").line]
    record = {"format": 1, "game": "endless-harp-open", "seed": "test-1", "commitment": "0" * 64}
    page = new_page(**PHONE)
    page.goto("/replay")
    page.get_by_label("Or paste one").fill(json.dumps({**record, "moves": ["s", "1-1"]}))
    button(page, "Replay it").click()
    expect(page.locator("#upload .fault")).to_contain_text("Move 2: 1-1 is illegal.")
    assert accessibility_faults(page) == []
    text = json.dumps({**record, "moves": line[:40]}).encode("utf-16")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text}
    page.get_by_label("Choose a file").set_input_files(file)
    button(page, "Replay it").click()
    expect(page.locator(".toast")).to_have_text("The seed does not match its commitment!")

    button(page, "Review").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(button(page, "Play the winning line")).to_be_visible(timeout=90_000)
    assert accessibility_faults(page) == []
    button(page, "Play the winning line").click()
    button(page, "To the end").click()
    assert [face[0] for face in faces(page.locator("#board-grid figure").last)] == ["K"] * 8
    button(page, "Close the review").click()
    expect(page.locator("#counter")).to_contain_text("/ 40")
