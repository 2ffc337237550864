"""Racing someone who is not here, in real browsers."""

import json
import re

from playwright.sync_api import expect

from tests.races.test_any_time import challenge, play_turn
from tests.support.pages import (
    accessibility_faults,
    as_client,
    await_cards,
    button,
    drag_moves,
    felt_of,
    link,
    stop_racing,
)
from tests.support.screens import PHONE
from tests.support.vectors import moves_of

WIN = moves_of()
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_two_phones_that_are_never_online_together_play_a_series(new_page, start_server):
    server = start_server()
    ann, bob = new_page(on=server, **PHONE), new_page(on=server, **PHONE)
    felts = {page: felt_of(page) for page in (ann, bob)}

    def play(page, moves):
        expect(page.locator("#countdown")).to_be_visible()
        felts[page].wire.state = None
        await_cards(page)
        drag_moves(felts[page], WIN[:moves])
        stop_racing(page)

    def rematch(page, moves):
        server.stock_pool("vector-0")
        button(page, "Play a rematch now").tap()
        play(page, moves)
        expect(page.locator("#seats")).to_contain_text("Yet to play")
        page.goto("/healthz")

    def come_back(page, title, moves=0):
        page.goto("/")
        link(page, "See the result").tap()
        expect(page.locator("#result-title")).to_have_text(title)
        if moves:
            button(page, "Play my turn", "#result").tap()
            play(page, moves)

    server.stock_pool("vector-0")
    ann.goto("/lobby?friend&length=full#milligan-harp")
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Get the link").tap()
    button(ann, "Play my turn").tap()
    play(ann, 9)
    expect(ann.locator("#waiting-status")).to_contain_text("Now send the link.")
    assert accessibility_faults(ann) == []
    address = ann.url
    ann.goto("/healthz")

    bob.goto(address)
    bob.get_by_label("Your name").fill("Bob")
    button(bob, "Play my turn").tap()
    play(bob, 1)
    expect(bob.locator("#result-title")).to_have_text("Ann (guest) wins")
    rematch(bob, 9)
    server.stop()
    server.start()

    come_back(ann, "You win!", 1)
    expect(ann.locator("#result-title")).to_have_text("Bob (guest) wins")
    rematch(ann, 9)
    come_back(bob, "You win!", 1)
    expect(bob.locator("#result-title")).to_have_text("Ann (guest) wins")
    bob.goto("/healthz")
    come_back(ann, "You win!")
    expect(ann.locator("#result-series")).to_contain_text("You: 2 wins · Bob (guest): 1 win")


def test_a_lone_account_is_soon_in_a_rated_sprint_that_the_next_one_races(
    new_page, start_server, account
):
    server = start_server()
    server.stock_sprints(0)
    ann, bob = (as_client(new_page(on=server), account(name, server)) for name in ("Ann", "Bob"))
    ann.goto("/lobby#milligan-harp")
    expect(ann.locator("#not-here")).to_contain_text("Nobody is here just now.")
    await_cards(ann)
    ann.keyboard.press("s")
    stop_racing(ann)
    expect(ann.locator("#waiting-status")).to_contain_text("It is rated once they have played.")
    ann.goto("/")
    bob.goto("/lobby#milligan-harp")
    expect(bob.locator("#not-here")).to_contain_text("Ann played this deal earlier")
    await_cards(bob)
    stop_racing(bob)
    link(ann, "See the result").click()
    expect(ann.locator("#result-rating")).to_contain_text("about 1605 (+105)")


def test_a_hidden_tab_shows_a_result_in_its_title_and_icon(new_page, visitor, guest):
    race, path = challenge(ann := visitor().as_browser("Ann"))
    play_turn(ann, race, 9)
    page = as_client(new_page(apart="hidden"), ann)
    with page.expect_websocket(lambda socket: socket.url.endswith("/me")) as opened:
        page.goto(path)
    expect(page.locator("#waiting-status")).to_contain_text("Now send the link.")
    assert not opened.value.is_closed()
    page.evaluate(SET_HIDDEN, True)
    play_turn(guest("Bob"), race, 1)
    expect(page).to_have_title("● Your race with Bob (guest) has a result.")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-news"))
    assert ann.get("/me/activity")["results"]
    with page.expect_response("**/seen"):
        page.evaluate(SET_HIDDEN, False)
    expect(page).to_have_title("Milligan Harp race · Harp")


def test_the_service_worker_shows_what_is_pushed(new_page, visitor, server):
    page = as_client(new_page(service_workers="allow"), visitor().as_browser())
    with page.context.expect_event("serviceworker") as started:
        page.goto("/alerts")
    expect(page.get_by_label("I am invited")).to_be_checked()
    with page.expect_response(lambda answer: answer.request.method == "PUT") as answer:
        page.get_by_label("I am invited").uncheck()
    assert answer.value.json()["invitation"] is False
    # A browser with no screen shows no notifications, so the worker's call is caught instead.
    shown = started.value.evaluate(
        """(data) => new Promise((resolve) => {
          registration.showNotification = (title, options) => resolve(options);
          dispatchEvent(new PushEvent("push", { data }));
        })""",
        json.dumps({"text": "Your turn.", "path": "/races/r"}),
    )
    assert (shown["body"], shown["data"]) == ("Your turn.", "/races/r")
