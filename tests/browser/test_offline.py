"""Practice with no network, and the service worker that makes it possible."""

import re

from playwright.sync_api import expect

from games.engine import parse_move
from tests.support.pages import (
    accessibility_faults,
    await_cards,
    button,
    felt_of,
    link,
    make_by_keys,
    sign_up,
    win_sprint,
)
from tests.support.screens import SMALL_PHONE
from tests.support.services import wait_until
from tests.support.vectors import moves_of, sprint

KEPT = """async () => {
  const names = await caches.keys();
  const lists = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return lists.map((requests) => requests.map(({ url }) => new URL(url).pathname));
}"""
GAMES = "() => Object.keys(localStorage).filter((key) => key.startsWith('harp.game.'))"


def visit(new_page, server, path="/", **options):
    page = new_page(on=server, service_workers="allow", apart=server.url, **options)
    page.goto(path)
    page.evaluate("async () => { await navigator.serviceWorker.ready }")
    page.wait_for_function(
        "async () => (await navigator.serviceWorker.ready).active.state === 'activated'"
    )
    return page


def press(page, moves):
    for move in moves:
        make_by_keys(felt_of(page), parse_move(move))


def test_a_sprint_is_won_with_the_server_stopped_and_is_in_your_games_once_it_is_back(
    new_page, start_server
):
    server = start_server()
    page = visit(new_page, server, **SMALL_PHONE)
    server.stop()
    page.goto("/daily")
    expect(page.get_by_role("heading", level=1)).to_have_text("You are offline")
    assert accessibility_faults(page) == []
    for game in ("milligan-harp", "endless-harp", "endless-harp-open"):
        for path in (f"/learn/{game}", f"/rules/{game}", f"/play/{game}?difficulty=hard"):
            page.goto(path)
            expect(page.locator("[data-card]").first).to_be_visible()
        page.goto(f"/play/{game}?length=sprint")
        await_cards(page)
        assert "/sprints/sprint-gentle-" in page.url

    record = sprint("milligan-harp", 0)
    page.goto(f"/play/milligan-harp/sprints/{record.seed}")
    await_cards(page)
    win_sprint(felt_of(page), record)
    expect(page.locator("#result")).to_contain_text("It will be in Your games once you are online.")
    page.goto("/games")
    expect(page.locator("#unsent")).to_contain_text("Milligan Harp sprint")

    server.start()
    expect(page.locator("#own-games li")).to_have_text([re.compile("Won · played offline")])
    assert page.evaluate(GAMES) == []
    assert server.sql("SELECT best_home, assisted FROM plays_play WHERE seq > 0") == [(104, 0)]


def test_a_game_goes_on_through_a_tunnel_and_a_reload_and_is_stored_once(new_page, start_server):
    server, moves = start_server(), moves_of()[:12]
    page = visit(new_page, server, "/play/milligan-harp/vector-0")
    await_cards(page)
    press(page, moves[:2])
    [(play_id,)] = wait_until(lambda: server.sql("SELECT id FROM plays_play WHERE seq = 2"))
    server.stop()
    press(page, moves[2:6])
    expect(page.locator("#moves")).to_have_text("6")
    expect(page.locator('[data-card="??"]')).to_have_count(0)
    expect(page.locator("#kept-here")).to_be_visible()
    page.reload()
    expect(page.locator("#moves")).to_have_text("6")
    press(page, moves[6:10])
    server.start()
    expect(page.locator("#connection")).to_have_text("Online")
    press(page, moves[10:])
    wait_until(lambda: server.log_of(play_id) == moves)
    assert server.sql("SELECT id, uploaded_at IS NULL FROM plays_play") == [(play_id, 0)]


def test_the_worker_keeps_one_release_and_nothing_private_and_logging_out_clears_it(
    new_page, server
):
    page = visit(new_page, server, "/accounts/signup/")
    sign_up(page, "Commuter")
    page.goto("/play/milligan-harp/vector-0")
    await_cards(page)
    [before] = page.evaluate(KEPT)
    assert before
    assert all(path.startswith("/static/") for path in before)
    assert (
        "Commuter" not in page.request.get(page.locator("body").get_attribute("data-worker")).text()
    )

    # Another language is another worker, just as another release is.
    page.evaluate("window.undisturbed = true")
    page.evaluate(
        "async () => { await navigator.serviceWorker.register('/service-worker.js?language=de') }"
    )
    wait_until(lambda: ["/words.js" in paths for paths in page.evaluate(KEPT)] == [True])
    press(page, moves_of()[:2])
    expect(page.locator("#moves")).to_have_text("2")
    assert page.evaluate("window.undisturbed")

    assert page.evaluate("localStorage.getItem('harp.game')") is None, "That is the lobby's choice."
    page.goto("/accounts/logout/")
    page.evaluate("async () => { await caches.open('from before') }")
    assert page.evaluate("localStorage.getItem('harp.latest')")
    button(page, "Log out").click()
    expect(link(page, "Log in")).to_be_visible()
    assert page.evaluate("localStorage.getItem('harp.latest')") is None
    assert not page.evaluate("caches.has('from before')")
