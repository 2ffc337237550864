"""Racing in real browsers."""

import re

from playwright.sync_api import expect

from tests.support.pages import (
    await_cards,
    button,
    counts,
    drag_moves,
    expect_announced,
    faces,
    felt_of,
    host_race,
    race_a_program,
    skip_countdown,
    stop_racing,
    take_seat,
)
from tests.support.screens import MOVING, PHONE
from tests.support.vectors import moves_of

WIN = moves_of()


def test_two_race_to_a_win_while_a_third_watches_and_all_go_on_to_a_rematch(new_page, server):
    server.stock_pool("vector-1")
    ann, bob, watcher = (new_page(**size) for size in ({}, PHONE, {}))
    anns, bobs = felt_of(ann), felt_of(bob)
    link = host_race(ann)
    take_seat(bob, link)
    watcher.goto(link)
    expect(watcher.get_by_text("The seats are taken")).to_be_visible()
    button(ann, "Ready").click()
    expect(bob.locator("#countdown")).to_be_visible()
    skip_countdown(bob, server)
    for page in (ann, bob):
        await_cards(page)
    assert anns.faces() == bobs.faces()

    drag_moves(bobs, WIN[:9])
    expect(counts(ann, "Bob")).to_contain_text("2 home · 24 hidden, leading")
    drag_moves(anns, WIN[:2])
    anns.play_elsewhere(WIN[2:30])
    expect(counts(bob, "Ann")).to_contain_text("6 home")
    for name, page in (("Ann", ann), ("Bob", bob)):
        watched = watcher.locator("#board-grid figure", has_text=name)
        anns.until(lambda: faces(watched) == faces(page.locator("#board")))  # noqa: B023

    anns.play_elsewhere(WIN[30:-4])  # The board's own tests drag a whole game.
    drag_moves(anns, WIN[-4:])
    expect(watcher.locator(".verdict")).to_contain_text("Ann (guest) wins")
    button(watcher, "Result").click()
    for page, title in (
        (ann, "You win!"),
        (bob, "Ann (guest) wins"),
        (watcher, "Ann (guest) wins"),
    ):
        expect(page.get_by_role("dialog", name=title)).to_contain_text("brought all 104 cards home")
    expect(ann.locator("#dead-end")).to_be_hidden()

    button(ann, "Rematch").dblclick()
    expect(ann.get_by_text("Waiting for Bob (guest).")).to_be_visible()
    expect(ann.locator("#waiting-series")).to_contain_text("You: 1 win · Bob (guest): 0 wins")
    button(bob, "Accept the rematch").dblclick()
    skip_countdown(ann, server)
    for page in (ann, bob):
        await_cards(page)
    expect(watcher).to_have_url(ann.url)
    expect(watcher.locator("#board-grid figure")).to_have_count(2)
    expect(counts(watcher, "Ann")).to_contain_text("0 home")
    assert bob.url == ann.url != link


def test_joining_racing_and_rematching_by_keyboard_are_announced(new_page, guest, server):
    server.stock_pool("vector-1")
    page, rival = new_page(**MOVING), guest("Ann")
    race = rival.post("/races", game="milligan-harp", seed="vector-0")
    socket = rival.sit(race)

    def press_on(name):
        for _ in range(20):
            if button(page, name).and_(page.locator(":focus")).count():
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    page.goto(f"/races/{race['id']}")
    press_on("Take a seat")
    expect(button(page, "Ready")).to_be_focused()
    rival.post(f"/races/{race['id']}/ready")
    expect_announced(page, r"Ann \(guest\) is ready")
    page.keyboard.press("Enter")
    expect_announced(page, "The race starts in")
    expect_announced(page, "Go!")

    await_cards(page)
    expect(page.locator("#board :focus")).to_have_count(1)
    page.keyboard.type("41")
    expect_announced(page, "([Tt]en|10) of spades")
    expect_announced(page, "You lead")
    socket.send(type="resign")
    expect_announced(page, r"Ann \(guest\) has stopped")
    press_on("Take the win")

    result = page.get_by_role("dialog", name="You win!")
    expect(result).to_have_accessible_description(re.compile("fewest face down: 27 to 28"))
    rival.post(f"/races/{race['id']}/rematch")
    expect_announced(page, "offers a rematch")
    expect(button(page, "Accept the rematch")).to_be_focused()
    page.keyboard.press("Enter")
    expect_announced(page, "Go!")


def test_the_host_removes_one_racer_and_starts_with_fewer(new_page, guest, server):
    server.stock_pool("vector-1", game="endless-harp")
    page, idler = new_page(), new_page()
    page.goto("/")
    button(page, "Race a friend").click()
    page.locator("#new-race [name=game]").select_option("endless-harp")
    page.locator("#new-race").get_by_text("Custom").click()
    expect(page.get_by_label("Time limit")).to_have_value("300")
    page.locator("#new-race").get_by_role("button", name="Full game").click()
    expect(page.get_by_label("Time limit")).to_have_value("900")
    page.get_by_label("Seats").select_option("4")
    page.get_by_label("Allow undo").uncheck()
    button(page, "Get the link").click()
    link = page.get_by_label("Invitation link").input_value()

    take_seat(idler, link, "Cat")
    button(page, "Remove Cat (guest)").click()
    expect(button(idler, "Take a seat")).to_be_visible()

    rival, race = guest("Bob"), {"id": link.rpartition("/")[2]}
    rival.sit(race)
    button(page, "Start with 2").click()
    expect(page.locator(".toast")).to_have_text("Not everyone is ready yet.")
    rival.post(f"/races/{race['id']}/ready")
    button(page, "Start with 2").click()
    skip_countdown(page, server)
    await_cards(page)
    expect(page.locator('#board [data-pile="10"]')).to_be_visible()
    expect(button(page, "Undo")).to_be_hidden()


def test_a_racer_who_has_stopped_can_watch_the_rest_and_a_name_is_text_everywhere(new_page, guest):
    page, name = new_page(), "<img src=x><b>Ann"
    _, socket = race_a_program(page, guest(name))
    stop_racing(page)
    button(page, "Watch them").click()
    socket.play(WIN[:7])
    anns = page.locator("#board-grid figure", has_text="Ann")
    expect(anns.locator('[data-pile="f1"] [data-card]')).to_have_count(1)
    socket.play(WIN[7:], 8)
    expect(page.get_by_role("dialog", name=f"{name} (guest) wins")).to_be_visible()
    for part in ("#seats", "#racers", "#standings", "#board-grid"):
        expect(page.locator(part)).to_contain_text(name)
    assert page.locator('img[src="x"]').count() == 0


def test_a_club_of_eight_swaps_a_racer_and_its_projector_stays_in_full_screen(
    new_page, guest, server
):
    server.stock_pool("vector-1")
    host, projector, late = new_page(**PHONE), new_page(), guest("Late")
    others = [guest(f"Bartholomew Featherstonehaugh {number}") for number in range(7)]
    link = host_race(host)
    race = {"id": link.rpartition("/")[2]}
    for seats in range(3, 9):
        button(host, "Add a seat").click()
        expect(host.get_by_role("heading", name=f"A race for {seats}")).to_be_visible()
    sockets = [other.sit(race) for other in others]
    for other in others:
        other.post(f"/races/{race['id']}/ready")
    projector.goto(link)
    button(host, "Ready").click()
    skip_countdown(host, server)
    await_cards(host)
    button(projector, "Full screen").click()

    sockets[1].play(WIN[:9])
    stop_racing(host)
    for socket in sockets[1:]:
        socket.resign()
    sockets[0].close()
    expect(host.locator("#absent")).to_contain_text("Featherstonehaugh 0 (guest) to come back")
    expect(projector.locator(".lanes li", has_text="Away")).to_have_count(1)
    others[0].sit(race).resign()
    for part in (host.locator("#result-title"), button(host, "Rematch")):
        expect(part).to_be_in_viewport(ratio=1)

    for other in others[1:]:
        rematch = other.post(f"/races/{race['id']}/rematch")
    button(host, "Accept the rematch").click()
    button(host, "Remove Bartholomew Featherstonehaugh 0 (guest)").click()
    expect(host.get_by_label("Invitation link")).to_be_visible()
    expect(host.locator("#waiting-series")).to_contain_text(
        "Bartholomew Featherstonehaugh 1 (guest): 1 win"
    )
    expect(projector.locator(".verdict")).to_be_visible()
    late.sit(rematch)
    late.post(f"/races/{rematch['id']}/ready")
    expect(projector.locator("#board-grid figure", has_text="Late")).to_be_visible()
    assert projector.url == host.url
    assert projector.evaluate("Boolean(document.fullscreenElement)")
