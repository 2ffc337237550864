import pytest
from playwright.sync_api import expect, sync_playwright

from games.engine import GAMES
from tests.browser.tabs import Tabs
from tests.support import programs
from tests.support.sites import SQLITE

expect.set_options(timeout=15_000)

# Drawing is done in software here, and costs by the pixel and by the frame.
SMALL_AND_STILL = {
    "viewport": {"width": 1024, "height": 680},
    "reduced_motion": "reduce",
    "service_workers": "block",  # One would outlive its test, and hide requests from `route`.
}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # With no GPU, emulating one costs more than drawing without.
    "--disable-quic",
    "--disable-sync",
    "--js-flags=--no-opt --no-maglev --single-threaded-gc",  # No page lives to repay these.
    "--no-first-run",
]


@pytest.fixture(scope="package")
def tabs():
    # Only for this package: while Playwright runs, Django refuses to use the database.
    path = programs.chromium()
    with sync_playwright() as playwright:
        yield Tabs(playwright.chromium.launch(executable_path=path, args=QUIET))


@pytest.fixture(scope="session")
def side_server(sites):
    """For tests that need an empty daily or Watch page, a crowd, or a short absence."""
    server = sites.make(SQLITE, HARP_RATE_LIMITS="off", HARP_AWAY_SECONDS="4").start()
    yield server
    server.stop()


@pytest.fixture
def new_page(tabs, request, backend):
    """Opens a page as a new visitor: `new_page(settings={"autoplay": "on"}, **PHONE)`.

    `on` is a server other than the shared one, and the rest are options of `Tabs.take`.
    Motion is reduced, unless they include `MOVING`, and sound is off.
    Nothing is painted, except within `painted`.
    Only a visitor who `is_new` is offered the guided game, and has the site's own settings.
    An uncaught error in any page, or a breach of its Content Security Policy, fails the test.
    """
    taken = []

    def open_page(on=None, settings=None, is_new=False, **options):
        usual = {"sound": "off"} | {f"guide.{game}": "offered" for game in GAMES}
        settings = ({} if is_new else usual) | (settings or {})
        server = on or request.getfixturevalue("server")
        taken.append(tabs.take(settings, base_url=server.url, **SMALL_AND_STILL | options))
        return taken[-1].page

    yield open_page
    assert [fault for tab in taken for fault in tabs.give_back(tab)] == []
