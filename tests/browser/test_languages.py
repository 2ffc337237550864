"""The site in German and Spanish, on a narrow phone."""

from playwright.sync_api import expect

from tests.support.pages import await_cards
from tests.support.screens import PHONE

NARROW = {**PHONE, "viewport": {"width": 360, "height": 740}}


def test_the_site_follows_the_browser_until_a_language_is_chosen(new_page):
    page = new_page(locale="de-AT", **NARROW)
    page.goto("/play/milligan-harp/1")
    await_cards(page)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.keyboard.press("s")
    expect(page.locator("#announcer")).to_contain_text("Talon")
    page.goto("/")
    for chosen, shown in ("es", "es"), ("", "de"):
        page.locator("[data-opens=site-menu]").tap()
        page.locator("#site-menu [data-opens=settings]").tap()
        page.locator("#language").select_option(chosen)
        expect(page.locator("html")).to_have_attribute("lang", shown)
        page.goto("/daily")
        expect(page.locator("html")).to_have_attribute("lang", shown)
