"""Finding, inviting and greeting someone, in real browsers."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    accessibility_faults,
    as_client,
    await_cards,
    button,
    felt_of,
    link,
    sign_up,
    stop_racing,
)
from tests.support.screens import PHONE
from tests.support.sites import POSTGRES
from tests.support.vectors import sprint_win


@pytest.mark.postgres
@pytest.mark.parametrize("backend", [POSTGRES])
def test_two_accounts_on_two_processes_meet_race_and_find_each_other_again(new_page, start_server):
    first = start_server()
    second = start_server(beside=first)
    first.stock_sprints(9)
    ann = new_page(on=first)
    bob = new_page(on=second, **PHONE)
    felts = [felt_of(page) for page in (ann, bob)]
    for page, name in ((ann, "Ann"), (bob, "Bob")):
        page.goto("/accounts/signup/")
        sign_up(page, name)
    for page, typed, name in ((bob, "an", "Ann"), (ann, "b", "Bob")):
        page.goto("/people")
        page.get_by_role("searchbox").fill(typed)
        button(page, "Search").click()
        button(page, f"Follow {name}").click()
        expect(button(page, f"Following {name}")).to_have_count(2)
    link(ann, "Invite Bob").first.click()
    ann.get_by_role("switch", name="Rated").check()
    ann.get_by_text("Custom").click()
    expect(ann.get_by_role("switch", name="Spectators see")).to_be_disabled()
    button(ann, "Send the invitation").click()
    expect(bob.locator("#activity")).to_contain_text("Milligan Harp sprint · gentle · rated")
    assert accessibility_faults(bob) == accessibility_faults(ann) == []
    button(bob, "Accept").click()
    button(ann, "Good luck").click()
    expect(bob.locator("#waiting-room")).to_contain_text("Ann: “Good luck”")
    for page in (ann, bob):
        button(page, "Ready").click()
    for page, felt, count in zip((ann, bob), felts, (20, 1), strict=True):
        await_cards(page)
        felt.until(lambda felt=felt: felt.wire.state)
        felt.play_elsewhere(sprint_win(number=9)[:count])
        stop_racing(page)
    expect(ann.locator("#result-rating")).to_contain_text("about 1605")
    bob.locator("#result-more summary").click()
    button(bob, "Good game").click()
    expect(ann.locator("#result")).to_contain_text("Bob: “Good game”")

    for server in (first, second):
        server.kill()
        server.start()
    for page in (ann, bob):
        page.goto("/")
    for page, name in ((ann, "Bob"), (bob, "Ann")):
        expect(page.locator("#online").get_by_role("link", name=f"Invite {name}")).to_be_visible()
        expect(page.locator("#meetings")).to_contain_text(name)
    assert accessibility_faults(bob) == []


def test_a_notice_waits_while_the_clock_runs_and_phrases_can_be_muted(new_page, account):
    ann, bob = account(), account()
    page = as_client(new_page(settings={"phrases": "off"}), ann)
    race = bob.post("/races", game="milligan-harp", seed="vector-0")
    socket = bob.sit(race)
    page.goto(f"/races/{race['id']}")
    button(page, "Take a seat").click()
    bob.post(f"/races/{race['id']}/phrases", phrase="hello")
    button(page, "Ready").click()
    bob.post(f"/races/{race['id']}/ready")
    expect(page.locator("#countdown")).to_be_visible()
    expect(page.get_by_text("Hello")).to_have_count(0)
    await_cards(page)
    place = "[document.activeElement.dataset.pile, document.querySelector('#board').clientHeight]"
    before = page.evaluate(place)
    bob.post("/invitations", to=ann.player["name"], game="endless-harp")
    expect(page.locator("#activity b")).to_be_attached()
    expect(page.locator("#activity")).to_be_hidden()
    assert page.evaluate(place) == before
    stop_racing(page)
    expect(page.locator("#done")).to_be_visible()
    button(page, "Dismiss").click()
    button(page, "Decline", within="#activity").click()
    expect(page.locator("#activity")).to_be_hidden()
    socket.resign()


def test_an_invitation_that_comes_while_a_clock_runs_waits_under_more(new_page, account, guest):
    ann, bob = account(), account()
    page = as_client(new_page(), ann)
    race = (host := guest()).post("/races", game="milligan-harp", seed="vector-0")
    for racer in (ann, host):
        racer.sit(race)
        racer.post(f"/races/{race['id']}/ready")
    ann.server.skip_countdown(race["id"])
    page.goto(f"/races/{race['id']}")
    await_cards(page)
    bob.post("/invitations", to=ann.player["name"], game="milligan-harp")
    button(page, "More").click()
    expect(page.locator("#menu").get_by_text("invites you to a race")).to_be_visible()
    expect(page.locator("#activity")).to_be_hidden()
