"""The site in German and Spanish, on a narrow phone."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import as_client, await_cards
from tests.support.screens import PHONE

NARROW = {**PHONE, "viewport": {"width": 360, "height": 740}, "reduced_motion": "reduce"}
TOO_WIDE = """() => [...document.querySelectorAll("html, .tools, .tool, .button")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.textContent.trim().slice(0, 40))"""


def test_the_site_follows_the_browser_until_a_language_is_chosen(new_page):
    page = new_page(locale="de-AT", **NARROW)
    page.goto("/play/milligan-harp/1")
    await_cards(page)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.keyboard.press("s")
    expect(page.locator("#announcer")).to_contain_text("Talon")
    page.goto("/")
    for chosen, shown in ("es", "es"), ("", "de"):
        page.locator("header [data-opens=settings]").tap()
        page.locator("#language").select_option(chosen)
        expect(page.locator("html")).to_have_attribute("lang", shown)
        page.goto("/daily")
        expect(page.locator("html")).to_have_attribute("lang", shown)


@pytest.mark.parametrize("language", ["de", "es"])
def test_long_words_fit_a_narrow_phone(new_page, account, language):
    player = account()
    page = as_client(new_page(locale=language, **NARROW), player)
    too_wide = {}
    for path in (
        *("/", "/lobby", "/daily", "/tournaments/new", "/clubs/new", "/people", "/accounts/"),
        *("/ratings/milligan-harp", f"/players/{player.player['name']}", "/learn/endless-harp"),
        *("/strategy/endless-harp", "/play/endless-harp/1"),
    ):
        assert page.goto(path).ok
        too_wide[path] = page.evaluate(TOO_WIDE)
    assert {path: found for path, found in too_wide.items() if found} == {}
