"""What a page shows follows from the server's state, however the page came to be open."""

import re

from playwright.sync_api import expect

from tests.support.client import begin_race
from tests.support.pages import (
    await_bots,
    await_cards,
    button,
    race_a_program,
    skip_countdown,
    stop_racing,
)
from tests.support.tournaments import plan
from tests.support.vectors import moves_of

WIN = moves_of()


def test_a_race_shows_best_scores_and_its_rematch_offer_stays_true(new_page, guest, server):
    server.stock_pool("vector-1", "vector-2")
    page, rival = new_page(), guest("You")
    race, socket = race_a_program(page, rival)
    socket.play([*WIN[:9], *["u"] * 9])
    expect(page.locator(".racer", has_text="You guest")).to_contain_text(
        re.compile("2 home.*now 0")
    )
    socket.resign()
    stop_racing(page)
    button(page, "Close", within="#result").click()

    rematch = rival.post(f"/races/{race['id']}/rematch")
    waiting, offer = rival.sit(rematch), page.locator("#offer")
    expect(offer).to_contain_text("You (guest) offers a rematch.")
    waiting.close()
    expect(offer).to_contain_text("nobody is waiting there now")
    rival.call("DELETE", f"/races/{rematch['id']}/seats/{rival.player['id']}")
    expect(offer).to_be_hidden()
    waiting = rival.sit(rival.post(f"/races/{race['id']}/rematch"))
    button(page, "Decline", within="#offer").click()
    assert waiting.until("race", invited=[])["sitting_out"][0]["name"] == "Bob"
    expect(offer).to_be_hidden()


def test_a_projector_keeps_its_clock_and_follows_the_series_after_a_reload(new_page, guest, server):
    server.stock_pool("vector-1")
    racers, page = (guest("Ann"), guest("Bob")), new_page()
    race, *sockets = begin_race(*racers)
    page.goto(f"/races/{race['id']}")
    clock = page.locator(".spectator-clock")
    expect(clock).to_have_text(re.compile("9:5[0-7]|9:[0-4]"))
    for socket in sockets:
        socket.resign()
    expect(page.locator(".verdict")).to_be_visible()
    expect(clock).to_have_text(page.locator("#clock").inner_text())
    assert clock.text_content() < "9:58"
    racers[0].post(f"/races/{race['id']}/rematch")
    page.reload()
    expect(page.locator("#result")).to_contain_text("A rematch is about to begin.")
    rematch = racers[1].post(f"/races/{race['id']}/rematch")
    server.skip_countdown(rematch["id"])
    expect(page).to_have_url(re.compile(rematch["id"]))


def test_a_long_name_is_cut_short_before_its_tag(new_page, guest, account):
    streamer, visitor = account(), guest("W" * 40)
    streamer.call("PUT", "/me/preferences", streams=True)
    tournament = f"/tournaments/{streamer.post('/tournaments', **plan())['id']}"
    visitor.post(f"{tournament}/join")
    race, *_sockets = begin_race(streamer, visitor, listed=True)
    page = new_page(viewport={"width": 480, "height": 800})
    overlay = f"{streamer.player['profile']}/overlay"
    for address in (f"/races/{race['id']}", f"{tournament}/projector", overlay):
        page.goto(address)
        expect(page.locator(".name .tag:visible").last).to_be_in_viewport(ratio=0.99)


def test_a_failed_bot_leaves_the_player_queued_and_stopping_against_one_is_explained(
    new_page, server
):
    server.stock_sprints(75, 76, game="endless-harp-open")
    page = new_page()
    refusal = {"code": "invalid", "message": "strength: Field required."}
    page.route("**/bots", lambda route: route.fulfill(status=422, json=refusal), times=1)
    full = {"code": "too_many_runs", "message": "Five runs are waiting."}
    page.route("**/api/v1/queue/*", lambda route: route.fulfill(status=409, json=full))
    page.goto("/lobby#endless-harp-open).")
    expect(page.locator("#bot-offer-title")).to_contain_text("Five runs are waiting.")
    page.get_by_text("Choose another bot").click()
    with page.expect_websocket(lambda socket: "queue" in socket.url):
        button(page, "Casual bot").click()
    expect(page.locator(".toast")).to_contain_text("Something went wrong.")
    expect(page.locator("#searching")).to_have_text("Looking for an opponent…")
    expect(page.locator("#searching")).to_be_visible()

    button(page, "Casual bot").click()
    skip_countdown(page, server)
    await_cards(page)
    await_bots(page, server)
    button(page, "Stop", within=".tools").click()
    expect(page.locator("#confirm")).to_contain_text("You keep your best score so far")
    expect(page.locator("#confirm")).to_contain_text("Casual bot")
    button(page, "Stop", within="#confirm").click()
    button(page, "Skip to the result").click()
    expect(page.locator("#result")).to_contain_text("Casual bot was fast-forwarded", timeout=60_000)


def test_a_replays_tools_and_keys_act_on_the_board_that_is_shown(new_page, guest):
    race, anns, bobs = begin_race(guest("Ann"), guest("Bob"))
    for socket, moves in ((anns, WIN[:3]), (bobs, WIN[:-4])):
        socket.play(moves)
        socket.resign()
    bobs.until("race", state="finished")
    page = new_page()
    page.goto(f"/races/{race['id']}/replay")
    page.get_by_role("button", name="Enlarge the board of Bob").click()
    page.keyboard.press(" ")
    expect(page.locator("[data-action=toggle]")).to_have_accessible_name("Pause")
    button(page, "Review").click()
    button(page, "Verdict").click(timeout=60_000)
    expect(button(page, "Play the winning line")).to_be_visible()
    button(page, "Close the review").click()
    expect(page.locator(".is-enlarged")).to_contain_text("Bob")
    button(page, "More").click()
    expect(page.locator("#race-the-run")).to_have_attribute("href", re.compile(bobs.play_id))
