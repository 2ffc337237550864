"""A club night, and a stream, in real browsers."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    accessibility_faults,
    as_client,
    await_cards,
    button,
    felt_of,
    link,
    stop_racing,
)
from tests.support.screens import DESKTOP, PHONE
from tests.support.services import wait_until
from tests.support.tournaments import plan
from tests.support.vectors import moves_of

WIN = moves_of()


@pytest.mark.timeout(300)
def test_a_club_night_of_twenty_with_a_latecomer_a_leaver_and_a_restart(
    new_page, side_server, account, guest
):
    server = side_server
    ann, bob, cy, leaver = (account(name, on=server) for name in ("Ann", "Bob", "Cy", "Leaver"))
    guests = [guest(f"Player {number}", on=server) for number in range(16)]
    organiser = as_client(new_page(on=server), account("Org", on=server))
    organiser.goto("/clubs/new")
    organiser.get_by_role("textbox", name="The club").fill("Harpists")
    button(organiser, "Start the club").click()
    link(organiser, "Organise a tournament").click()
    club = f"/clubs/{organiser.url.rpartition('=')[2]}"
    organiser.get_by_role("textbox", name="The tournament").fill("Club night")
    organiser.locator("[data-chooses-length=full]").click()
    organiser.get_by_text("Custom").click()
    organiser.get_by_label("Pause between rounds").select_option("300")
    button(organiser, "Get the link").click()
    address = organiser.get_by_label("Invitation link").input_value()
    path = address.removeprefix(server.url)
    projector = new_page(on=server, **DESKTOP)
    projector.goto(f"{path}/projector")

    phones = [as_client(new_page(on=server, **PHONE), each) for each in (ann, bob)]
    felts = [felt_of(phone) for phone in phones]
    for member in (ann, bob, cy, leaver):
        member.post(f"{club}/join")
    programs = [cy, leaver, *guests]
    for program in programs:
        program.post(f"{path}/join")

    def enter(phone):
        phone.goto(address)
        expect(button(phone, "Enter the tournament")).to_be_visible()
        button(phone, "Enter the tournament").tap()
        phone.wait_for_url("**/play")

    def start(number):
        # Seeds can be chosen only through the API, and the test must know how to win.
        server.sql("UPDATE tournaments_round SET chosen_seed = 'vector-0'")
        button(organiser, "Start now").click()
        expect(projector.locator("#stage-text")).to_have_text("Get ready.")
        wait_until(lambda: cy.get(path)["schedule"][number - 1]["state"] == "running")

    def programs_play():
        """Cy makes 60 moves, and each of the rest gets as far as all the others."""
        for program in programs:
            socket = program.open_play(program.post(f"{path}/plays")["id"])
            socket.until("state")
            socket.play(WIN[:60] if program is cy else ["s"]), socket.resign()
            socket.close()

    def phone_plays(index, moves):
        await_cards(phones[index])
        felts[index].until(lambda: felts[index].wire.state and not felts[index].wire.state["ended"])
        felts[index].play_elsewhere(WIN[:moves])

    enter(phones[0])
    expect(projector.locator("#standings-table h3")).to_have_text("19 have entered")
    expect(organiser.locator("#standings tbody tr")).to_have_count(19)
    assert [accessibility_faults(page) for page in (organiser, phones[0])] == [[], []]
    start(1)
    phone_plays(0, 90)
    programs_play()
    expect(phones[0].locator("#live-place")).to_have_text("1st")
    expect(projector.locator("#round-table li")).to_have_count(19)
    stop_racing(phones[0])
    expect(phones[0].locator("#result-placing")).to_contain_text(
        "1st of 19 in round 1, and earned 100"
    )

    programs.remove(leaver)
    leaver.call("DELETE", f"{path}/join")
    start(2)
    phone_plays(0, 30)
    enter(phones[1])
    phone_plays(1, 90)
    server.kill()
    server.start()
    programs_play()
    for phone in phones:
        expect(phone.locator("#connection")).to_have_text("Online")
    stop_racing(phones[0])
    expect(phones[0].locator("#round-table li").first).to_contain_text("Bob")
    stop_racing(phones[1])
    expect(phones[1].locator("#result-placing")).to_contain_text("1st of 19 in round 2")

    start(3)
    phone_plays(0, 90), phone_plays(1, 30)
    programs_play()
    for phone in phones:
        stop_racing(phone)
    for page in (projector, phones[0], organiser):
        expect(page.locator(".podium li").first).to_contain_text("Ann")
    assert accessibility_faults(projector) == []

    # In a field of 19, the first three earn 100, 94 and 89.
    leavers = leaver.get(path)["own"]["points"]
    wait_until(lambda: cy.get(f"{club}/league")["total"])
    phones[1].goto(f"{club}/league")
    rows = phones[1].locator("#league tbody tr")
    expect(rows).to_have_text(["1Ann2891", "2Cy2821", "3Bob1891", f"4Leaver{leavers}1"])
    assert accessibility_faults(phones[1]) == []
    for end in ("", "/members"):
        organiser.goto(club + end)
        assert accessibility_faults(organiser) == []


def test_a_stream_and_its_overlay_follow_a_player_into_the_next_game(new_page, account):
    streamer = account()
    streamer.call("PUT", "/me/preferences", streams=True)
    live, overlay = new_page(), new_page(viewport={"width": 480, "height": 200})
    for page, end in ((live, "live"), (overlay, "overlay")):
        page.goto(f"{streamer.player['profile']}/{end}")
    expect(live.locator("#nothing")).to_be_visible()
    streamer.practise("endless-harp").resign()
    expect(live.locator("#about")).to_have_text("Endless Harp")

    home = streamer.practise().play(WIN[:60])["best"]["home"]
    expect(live.locator("figcaption .home")).to_have_text(str(home))
    expect(overlay.locator("li")).to_contain_text(f"{home} home")
    background = overlay.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (background, accessibility_faults(live)) == ("rgba(0, 0, 0, 0)", [])


def test_an_organiser_changes_a_tournament_on_its_page(new_page, account):
    organiser = account()
    path = f"/tournaments/{organiser.post('/tournaments', **plan())['id']}"
    page = as_client(new_page(timezone_id="UTC", **PHONE), organiser)
    page.goto(path)
    page.get_by_text("Change the tournament").click()
    day = f"{datetime.now(UTC) + timedelta(3):%F}"
    page.get_by_role("textbox", name="The tournament").fill("Postponed")
    page.get_by_label("A new day and time").fill(f"{day}T19:00")
    button(page, "Save").click()
    expect(page.locator("h1")).to_contain_text("Postponed")
    assert organiser.get(path)["starts_at"].startswith(f"{day}T19:00")


def test_an_organiser_changes_a_recurring_tournament(new_page, account):
    organiser, day = account(), f"{datetime.now(UTC) + timedelta(3):%F}"
    club = f"/clubs/{organiser.post('/clubs', name='Harpists', zone='UTC')['id']}"
    organiser.post(
        f"{club}/series", name="Old", game="milligan-harp", rounds=2, first=f"{day}T19:00"
    )
    page = as_client(new_page(**PHONE), organiser)
    page.goto(club)
    button(page, "Change").click()
    expect(page.get_by_label("The next one")).to_have_value(f"{day}T19:00")
    page.get_by_label("How often").select_option("1")
    assert accessibility_faults(page) == []
    button(page, "Save").click()
    expect(page.get_by_text("Every day at 19:00")).to_be_visible()
