"""Finding someone to race, in real browsers."""

import json
import re

from playwright.sync_api import expect

from tests.support.pages import (
    accessibility_faults,
    as_client,
    await_bots,
    await_cards,
    button,
    counts,
    drag_moves,
    felt_of,
    link,
    skip_countdown,
    stop_racing,
)
from tests.support.screens import PHONE
from tests.support.vectors import moves_of

WIN = moves_of()


def test_two_strangers_meet_race_and_see_their_ratings_move(new_page, server, account):
    server.stock_pool("vector-0")
    ann, bob = (as_client(new_page(**s), account()) for s in ({}, PHONE))
    anns, bobs = felt_of(ann), felt_of(bob)
    ann.route("**/api/v1/queue/*", lambda route: route.abort())  # So she waits for Bob.
    ann.goto("/lobby?length=full#milligan-harp")
    bob.goto("/lobby")
    expect(bob.get_by_role("heading", level=1)).to_have_text("Milligan Harp sprint")
    bob.locator("#open-races li", has_text="Someone is looking").get_by_role("button").click()
    expect(ann.locator("#line-up")).to_have_text(re.compile(r"about 1500\) v .* about 1500"))
    skip_countdown(ann, server)
    for page, felt, count in ((ann, anns, 9), (bob, bobs, 1)):
        await_cards(page)
        drag_moves(felt, WIN[:count])
        stop_racing(page)
    expect(ann.locator("#result-rating")).to_contain_text("about 1605 (+105)")
    expect(bob.locator("#result-rating")).to_contain_text("about 1395 (\N{MINUS SIGN}105)")
    expect(link(bob, "New opponent")).to_be_visible()
    ann.goto("/ratings/milligan-harp")
    expect(ann.locator("tr.own")).to_contain_text("about 1605")


def test_a_lone_guest_chooses_a_bot_and_races_it_to_a_result(new_page, server):
    server.stock_pool("vector-0")
    page = new_page(**PHONE)
    page.goto("/lobby?bot&length=full#milligan-harp")
    expect(button(page, "Start: Sleepy bot")).to_be_visible()
    page.get_by_text("Choose another bot").click()
    assert accessibility_faults(page) == []
    button(page, "Strong bot").click()
    skip_countdown(page, server)
    await_cards(page)
    expect(counts(page, "Strong bot")).not_to_contain_text("0 home · 28 hidden")
    await_bots(page, server)
    stop_racing(page)
    button(page, "Skip to the result").click()
    expect(page.get_by_role("dialog", name="Strong bot wins")).to_be_visible()


def test_a_run_is_taken_up_later_and_both_see_the_outcome(new_page, server, visitor):
    runner = visitor().as_browser("Ann")
    socket = runner.practise()
    socket.play(WIN[:3])
    ann = as_client(new_page(), runner)
    ann.goto("/play/milligan-harp/vector-0")
    await_cards(ann)
    socket.resign()
    expect(button(ann, "Share")).to_have_attribute(
        "data-path", f"/plays/{socket.play_id}/challenge"
    )
    ann.goto(f"/plays/{socket.play_id}/challenge")
    expect(ann.get_by_role("heading", name="Beat my run")).to_be_visible()
    long_ago = server.stamp(days=-3)
    server.sql(
        "UPDATE plays_play SET created_at = ?, started_at = ?, ended_at = ? WHERE id = ?",
        *(long_ago, long_ago, long_ago, socket.play_id),
    )

    bob = new_page(**PHONE)
    felt = felt_of(bob)
    bob.goto(ann.url)
    assert accessibility_faults(bob) == []
    button(bob, "Race this run").click()
    bob.get_by_label("Your name").fill("Bob")
    button(bob, "Start the countdown").click()
    skip_countdown(bob, server)
    await_cards(bob)
    expect(counts(bob, "Ghost of Ann")).to_contain_text("Stopped")
    drag_moves(felt, WIN[:9])
    button(bob, "Take the win").click()
    expect(bob.get_by_role("dialog", name="You win!")).to_be_visible()
    ann.reload()
    expect(ann.get_by_role("row", name=re.compile("Bob guest.*Beat it"))).to_be_visible()


def test_a_host_lists_a_race_and_adds_a_bot_and_a_stranger_joins(new_page, visitor):
    client = visitor().as_browser("<i>Host</i>")
    race = client.post("/races", game="endless-harp", seed="1", seats=3)
    host, stranger = as_client(new_page(), client), new_page()
    stranger.goto("/lobby")
    host.goto(f"/races/{race['id']}")
    host.get_by_text("Add a bot").click()
    button(host, "Steady").click()
    host.get_by_label("List it on the Race page").check()
    expect(stranger.locator("#open-races li", has_text="<i>Host</i>")).to_contain_text(
        "2 of 3 seats"
    )
    link(stranger, "Join <i>Host</i> (guest)").click()
    expect(stranger.locator("#seats")).to_contain_text("Steady bot")


def test_the_queue_leads_to_the_game_that_holds_up_a_match(new_page):
    page = new_page(apart="scripted queue")
    queued = json.dumps({"type": "queued", "waits_for": "/about"})
    page.route_web_socket("**/ws/v1/queue/*", lambda socket: socket.send(queued))
    page.goto("/lobby#milligan-harp")
    link(page, "You will be paired once your running game has ended.").click()
    page.wait_for_url("**/about")
