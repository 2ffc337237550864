import json

import pytest
from playwright.sync_api import expect, sync_playwright

from games.engine import GAMES
from tests.support import programs

expect.set_options(timeout=15_000)

# Drawing is done in software here, and costs by the pixel and by the frame.
SMALL_AND_STILL = {"viewport": {"width": 1024, "height": 680}, "reduced_motion": "reduce"}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # With no GPU, emulating one costs more than drawing without.
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="module")
def browser():
    # For one module at a time: while Playwright runs, Django refuses to use the database.
    path = programs.chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def new_page(browser, request, backend):
    """Opens a page as a new visitor: `new_page(settings={"autoplay": "on"}, **PHONE)`.

    `on` is a server other than the shared one, and the rest are options of a Playwright context.
    Motion is reduced, unless they include `MOVING`.
    Only a visitor who `is_new` is offered the guided game.
    An uncaught error in any page, or a breach of its Content Security Policy, fails the test.
    """
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(on=None, settings=None, is_new=False, **options):
        if not is_new:
            settings = {f"guide.{game}": "offered" for game in GAMES} | (settings or {})
        server = on or request.getfixturevalue("server")
        context = browser.new_context(base_url=server.url, **{**SMALL_AND_STILL, **options})
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        context.on("console", note_breach)
        for name, value in (settings or {}).items():
            context.add_init_script(
                f"try {{ localStorage.setItem('harp.{name}', {json.dumps(value)}) }} catch {{}}"
            )
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
