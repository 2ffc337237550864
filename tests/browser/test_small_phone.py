"""On a small phone, the next step is always on the screen."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    as_client,
    await_cards,
    button,
    felt_of,
    skip_countdown,
    win_sprint,
)
from tests.support.screens import DESKTOP, SMALL_PHONE, TABLET
from tests.support.vectors import moves_of, sprint

CARD_WIDTH = "surface => parseFloat(surface.style.getPropertyValue('--card-width'))"
LOWEST_CARD = """() => Math.max(...[...document.querySelectorAll("#board .playing-card-body")]
  .map((card) => card.getBoundingClientRect().bottom))"""
CONTROLS = "#result :is(a, button, summary):visible"
SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared }"


def in_view(locator):
    expect(locator).to_be_in_viewport(ratio=0.99)
    return locator


@pytest.mark.parametrize("locale", ["en", "de"])
def test_a_newcomer_races_reviews_and_plays_the_daily_without_scrolling(
    new_page, start_server, locale
):
    server = start_server()
    server.stock_sprints(0)
    page = new_page(on=server, is_new=True, settings={"sound": "off"}, locale=locale, **SMALL_PHONE)
    page.goto("/")
    in_view(page.locator(".hero a[href^='/learn']"))
    in_view(page.locator(".primary:visible")).tap()
    skip_countdown(page, server)
    await_cards(page)
    in_play = page.locator("#board .board-surface").evaluate(CARD_WIDTH)
    assert page.evaluate(LOWEST_CARD) <= in_view(page.locator("#goal")).bounding_box()["y"]
    win_sprint(felt_of(page), sprint())

    in_view(page.locator("[data-action=next-bot]"))
    in_view(page.locator("#recap-review"))
    assert len([in_view(each) for each in page.locator(CONTROLS).all()]) <= 6
    in_view(page.locator("#standings .own"))
    page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    page.locator("#result [data-action=share]").tap()
    assert page.evaluate("shared.url") == page.url
    page.locator("#recap-review").tap()
    in_view(page.locator("[data-action=try-again]"))
    assert page.locator(".board-surface:visible").evaluate(CARD_WIDTH) == in_play
    in_view(page.locator("[data-topic=verdict]"))
    in_view(page.locator(".par tr:last-child"))
    page.locator("[data-action=close-review]").tap()
    in_view(page.locator("[data-action=next-bot]"))

    server.stock_pool("vector-0")
    page.goto("/")
    in_view(page.locator(".primary:visible")).tap()
    in_view(page.locator("[data-action=begin]")).tap()
    await_cards(page)
    page.keyboard.type("41")
    page.locator(".tools [data-action=stop]").tap()
    page.locator("#confirm [value=yes]").tap()
    in_view(page.locator("#result [data-action=share]"))
    in_view(page.locator("#result a[href^='/daily']")).tap()
    in_view(page.locator("#own-place"))
    in_view(page.locator("tr.own"))


def test_ones_own_row_stays_in_view_among_eight(new_page, server, guest, visitor):
    host, others = visitor().as_browser("Last"), [guest() for _ in range(7)]
    race = host.post("/races", game="milligan-harp", seed="vector-0", seats=8)
    sockets = [each.sit(race) for each in (host, *others)]
    for each in (host, *others):
        each.post(f"/races/{race['id']}/ready")
    server.skip_countdown(race["id"])
    for count, socket in enumerate(sockets):
        socket.until("state")
        socket.play(moves_of()[: 1 + 5 * count])
        socket.resign()
    page = new_page(**SMALL_PHONE)
    as_client(page, host).goto(f"/races/{race['id']}")
    expect(in_view(page.locator("#standings .own"))).to_contain_text("8You")
    assert len([in_view(each) for each in page.locator(CONTROLS).all()]) <= 6


@pytest.mark.parametrize(
    "screen", [SMALL_PHONE, TABLET, DESKTOP], ids=["phone", "tablet", "desktop"]
)
def test_one_notice_shows_at_a_time_covers_no_card_and_can_be_closed(new_page, screen):
    page = new_page(is_new=True, settings={"print": "large", "clock": "hidden"}, **screen)
    felt = felt_of(page).open("endless-harp", f"sprints/{sprint('endless-harp').seed}")
    expect(page.locator(".board-surface")).to_have_attribute("data-cards", "large")
    expect(page.locator("#clock")).to_be_hidden()
    for words in ("Learn this game", "Bring every card home"):
        expect(page.locator(".notice:visible")).to_contain_text([words])
        expect(page.locator(".notice:visible")).to_have_count(1)
        felt.until(lambda: page.evaluate(LOWEST_CARD) <= page.locator(".strip").bounding_box()["y"])
        button(page, "Dismiss").click()
    expect(page.locator(".strip")).to_be_hidden()
