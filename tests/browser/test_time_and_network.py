"""Lag, lost connections, wrong clocks and tabs."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.pages import (
    await_cards,
    button,
    drag_moves,
    faces,
    felt_of,
    race_a_program,
)
from tests.support.proxy import Proxy
from tests.support.vectors import moves_of

WIN = moves_of()

# In the page, so that the test's own delays cannot use up the last second.
DEAL_WHEN_A_SECOND_SHOWS = """() => new Promise((resolve) => {
  const clock = document.querySelector("#clock");
  const watch = new MutationObserver(() => {
    if (!/^0:0(1\\.0|0)/.test(clock.textContent)) return;
    watch.disconnect();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "s", bubbles: true }));
    resolve();
  });
  watch.observe(clock, { childList: true });
})"""


def seconds_shown(page):
    minutes, seconds = page.locator("#clock").inner_text().split(":")
    return 60 * int(minutes) + float(seconds)


def seconds_left(client, race):
    ends_at = datetime.fromisoformat(client.get(f"/races/{race['id']}")["ends_at"])
    return (ends_at - datetime.now(UTC)).total_seconds()


def test_a_move_with_a_second_showing_counts_despite_lag_and_a_wrong_clock(new_page, guest, server):
    with Proxy(server, lag=0.15) as slow:
        page, rival = new_page(on=slow), guest("Ann")
        page.add_init_script("const now = Date.now; Date.now = () => now() + 3_600_000")
        race, _ = race_a_program(page, rival, time_limit=8)
        page.evaluate(DEAL_WHEN_A_SECOND_SHOWS)
        expect(page.get_by_role("dialog", name="A dead heat")).to_be_visible()
    racers = rival.get(f"/races/{race['id']}")["racers"]
    assert [(racer["seq"], racer["end_reason"]) for racer in racers] == [
        (0, "time_up"),
        (1, "time_up"),
    ]


def test_a_tab_whose_timers_slept_keeps_its_socket_and_the_servers_time(new_page, guest):
    page, rival = new_page(), guest("Ann")
    felt = felt_of(page)
    page.clock.install()
    race, socket = race_a_program(page, rival)
    opened = []
    page.on("websocket", lambda socket: opened.append(socket))

    page.clock.fast_forward("02:00")
    felt.until(lambda: abs(seconds_shown(page) - seconds_left(rival, race)) < 3)
    socket.play(WIN)
    expect(page.get_by_role("dialog", name="Ann (guest) wins")).to_be_visible()
    final = seconds_shown(page)
    page.clock.fast_forward("02:00")
    expect(page.locator("#connection")).to_have_text("Online")
    assert (seconds_shown(page), opened) == (final, [])


def test_a_racer_who_drops_out_twice_sends_their_moves_and_catches_up(new_page, guest, server):
    with Proxy(server) as network:
        page = new_page(on=network)
        felt = felt_of(page)
        _, socket = race_a_program(page, guest("Ann"))
        network.cut()
        expect(page.locator("#connection")).to_have_text("Offline")
        page.keyboard.type("41s")
        network.mend()
        felt.in_step(2)
        expect(page.locator("#connection")).to_have_text("Online")
        assert socket.until("progress", seq=2)["down"] == 27

        button(page, "Stop", within=".tools").click()
        network.cut()
        socket.play(WIN)
        network.mend()
        expect(page.get_by_role("dialog", name="Ann (guest) wins")).to_be_visible()
        expect(page.get_by_role("dialog")).to_have_count(1)


def test_a_connection_that_dies_silently_is_replaced(new_page, server):
    with Proxy(server) as network:
        page = new_page(on=network)
        page.clock.install()
        felt = felt_of(page).open("milligan-harp", "vector-0")
        network.swallowing = True
        page.keyboard.type("41")
        for _ in range(3):
            page.clock.fast_forward("00:04")  # Each sends a ping that is not answered.
        expect(page.locator("#connection")).to_have_text("Offline")
        network.cut()
        network.mend()
        felt.in_step(1)


def test_two_tabs_are_one_board_and_one_presence(new_page, guest, side_server):
    server = side_server
    first, rival = new_page(on=server), guest("Ann", on=server)
    firsts = felt_of(first)
    race, _ = race_a_program(first, rival)
    second = first.context.new_page()
    seconds = felt_of(second)
    second.goto(first.url)

    drag_moves(firsts, WIN[:2])
    seconds.in_step(2)
    drag_moves(seconds, WIN[2:4])
    firsts.in_step(4)
    second.goto("/")
    drag_moves(firsts, WIN[4:5])
    second.go_back()
    await_cards(second)
    shown = faces(first.locator("#board"))
    seconds.until(lambda: faces(second.locator("#board")) == shown)

    first.close()
    second.wait_for_timeout(6000)  # Longer than an absence may last here.
    bob = rival.get(f"/races/{race['id']}")["racers"][1]
    assert (bob["away"], bob["end_reason"], bob["seq"]) == (False, None, 5)


def test_a_race_goes_on_in_the_page_after_the_server_is_killed(new_page, guest, start_server):
    server = start_server()
    page = new_page(on=server)
    felt = felt_of(page)
    race_a_program(page, guest("Ann", on=server))
    drag_moves(felt, WIN[:1])
    server.kill()
    page.keyboard.type("s")
    server.start()
    felt.in_step(2)


def test_a_player_is_told_when_moves_cannot_be_stored_and_loses_none(new_page, server):
    page = new_page()
    felt = felt_of(page).open("milligan-harp", "vector-0")
    with server.full_disk():
        felt.pile("s").click()
        expect(page.get_by_text("cannot store moves just now")).to_be_visible()
    felt.in_step(1)
    expect(page.locator("#unstored")).to_be_hidden()
