"""What someone who only watches is told, from the start of a contest to its end."""

from playwright.sync_api import expect

from tests.support.client import begin_race
from tests.support.pages import accessibility_faults, as_client, button
from tests.support.screens import DESKTOP, PHONE
from tests.support.services import wait_until
from tests.support.tournaments import plan
from tests.support.vectors import moves_of

WIN = moves_of()
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Finn", "Gus", "Hal")


def look(*pages):
    assert [accessibility_faults(page) for page in pages] == [[]] * len(pages)


def test_a_race_of_eight_on_a_phone(new_page, guest):
    race, *sockets = begin_race(*map(guest, NAMES), boards="veiled")
    page = new_page(**PHONE)
    page.goto(f"/races/{race['id']}")
    for number, socket in enumerate(sockets):
        socket.play(WIN[: 9 + 12 * number])
    lanes = page.locator(".lanes li")
    expect(lanes.locator("bdi")).to_have_text(NAMES[::-1])
    expect(page.locator(".story li").first).to_contain_text("Hal")
    expect(page.locator(".board-grid figure:visible")).to_contain_text(["Hal"])
    lanes.last.get_by_role("button").tap()
    expect(page.locator(".board-grid figure:visible")).to_contain_text(["Ann"])
    button(page, "Wow").tap()
    expect(button(page, "Wow 1")).to_be_visible()
    look(page)

    sockets[0].play(WIN[9:], first_seq=10)
    expect(page.locator(".verdict")).to_contain_text("Ann (guest) winsAnn (guest) brought all")
    for socket in sockets[1:]:
        socket.resign()
    expect(page.locator(".status")).to_have_text("Replay: the finish")
    assert page.locator('[data-card="??"]').count() == 0
    look(page)
    button(page, "Result").tap()
    expect(page.locator("#result")).to_contain_text("From the audience: Wow: 1")


def test_a_knockout_of_eight_on_the_projector(new_page, guest):
    organiser, players = guest(), {name: guest(name) for name in NAMES}
    wanted = plan(3, finalists=2, pause=600)
    path = f"/tournaments/{organiser.post('/tournaments', **wanted)['id']}"
    projector, phone = new_page(**DESKTOP), new_page(**PHONE)
    projector.goto(f"{path}/projector")
    expect(code := projector.locator(".short-code")).to_be_visible()
    phone.goto("/go")
    phone.get_by_role("textbox").fill(code.inner_text().lower())
    button(phone, "Join").tap()
    phone.wait_for_url(f"**{path}")
    for player in players.values():
        player.post(f"{path}/join")
    look(projector)

    def play_round(number, *order):
        organiser.post(f"{path}/start")
        wait_until(lambda: organiser.get(path)["schedule"][number - 1]["state"] == "running")
        sockets = [players[n].open_play(players[n].post(f"{path}/plays")["id"]) for n in order]
        for place, socket in enumerate(sockets):
            socket.until("state")
            socket.play(WIN[: len(WIN) - 20 - 18 * place])
        for page in (projector, phone):
            expect(page.locator("#round-table bdi")).to_have_text(order)
        look(projector, phone)
        yield
        for socket in sockets:
            socket.resign()

    for _ in play_round(1, *NAMES):
        expect(projector.locator("#round-table li").nth(4)).to_have_text("The first 4 go through")
    expect(projector.locator("#standings-table li").nth(4)).to_have_text("Knocked out")
    expect(projector.locator("#best-finish")).to_contain_text("the best finish of round 1")
    expect(projector.locator("#best-finish [data-card]").first).to_be_visible()
    look(projector)
    for _ in play_round(2, *NAMES[:4]):
        expect(projector.locator("#knocked-out")).to_contain_text("Eve")
        expect(projector.locator("#round-table li").first).to_contain_text("200 points")
    expect(projector.locator("#stage-title")).to_have_text("Coming next: The final")
    for _ in play_round(3, "Bob", "Ann"):
        expect(projector.locator(".cut")).to_have_count(0)
    overlay = new_page(viewport={"width": 480, "height": 600})
    overlay.goto(f"{path}/overlay")
    for page in (projector, phone, overlay):
        expect(page.locator("#stage-title")).to_have_text("Bob (guest) wins the tournament!")
    look(projector, phone, overlay)


def test_an_entrant_is_told_that_they_are_through_and_the_organiser_finishes_early(
    new_page, account, guest
):
    organiser, ann, bob, cy = account(), account(), guest("Bob"), guest("Cy")
    path = f"/tournaments/{organiser.post('/tournaments', **plan(2, finalists=2, pause=600))['id']}"
    desk, phone = as_client(new_page(), organiser), as_client(new_page(**PHONE), ann)
    desk.goto(path)
    expect(desk.locator(".short-code")).to_be_visible()
    button(desk, "Start now").click()
    expect(desk.locator("#confirm-title")).to_have_text("Start with nobody?")
    button(desk, "Go back").click()
    for entrant in (ann, bob, cy):
        entrant.post(f"{path}/join")
    organiser.post(f"{path}/start")
    wait_until(lambda: organiser.get(path)["schedule"][0]["state"] == "running")
    for entrant, moves in ((ann, 90), (bob, 60), (cy, 30)):
        socket = entrant.open_play(entrant.post(f"{path}/plays")["id"])
        socket.until("state"), socket.play(WIN[:moves]), socket.resign()
    phone.goto(f"{path}/play")
    expect(phone.locator("#result-placing")).to_contain_text("You are through to the final!")
    expect(phone.locator("#best-finish [data-card]").first).to_be_visible()
    look(phone, desk)
    button(phone, "Recap").tap()
    expect(phone.locator("#round-recap").get_by_role("link", name="Review my game")).to_be_visible()
    assert phone.locator(".toast").count() == 0
    look(phone)

    button(desk, "Finish early").click()
    button(desk, "Finish early", within="#confirm").click()
    for page in (desk, phone):
        expect(page.locator("#stage-title")).to_have_text(
            f"{ann.player['name']} wins the tournament!"
        )
    phone.goto(path)
    expect(phone.get_by_text("Round 1: 1st")).to_be_visible()
    look(phone)


def test_a_quiet_site_has_something_to_watch(new_page, start_server, guest):
    page = new_page(on=(server := start_server()))
    page.goto("/watch")
    expect(page.locator(".status")).to_have_text("Two bots")
    expect(page.locator(".lanes .name")).to_contain_text(["bot", "bot"])
    expect(page.locator(".board-grid [data-card]").first).to_be_visible()
    look(page)
    _, socket, _ = begin_race(
        guest("Ann", on=server), guest("Bob", on=server), listed=True, boards="veiled"
    )
    socket.play(WIN[:90])
    expect(page.locator(".status")).to_have_text("Live")
    expect(page.locator(".spectator-view")).to_have_attribute("data-layout", "track")
    look(page)


def test_a_players_live_page_names_the_winner(new_page, account, guest):
    ann = account()
    _, anns, _ = begin_race(ann, guest(), listed=True)
    page = new_page()
    page.goto(f"/players/{ann.player['name']}/live")
    expect(page.locator("[data-card]").first).to_be_visible()
    anns.play(WIN)
    expect(page.locator("#announcer")).to_contain_text(f"{ann.player['name']} wins")
