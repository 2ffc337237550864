"""The benchmark's visitors ask for what Chromium does, and no page fetches itself again."""

import asyncio
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from playwright.sync_api import expect

from bench.moves.visitors import Visitor
from tests.support.pages import await_cards, button
from tests.support.tournaments import plan


def traffic_of(page):
    asked = Counter()
    page.on("request", lambda request: asked.update([urlsplit(request.url).path]))
    page.on("websocket", lambda socket: asked.update([urlsplit(socket.url).path]))
    return asked


def kinds(asked):
    """Each visitor has a play of their own, and a browser keeps the files that it has."""
    counts = Counter()
    for address, times in asked.items():
        path = re.sub(r"plays/\w+", "plays/ID", urlsplit(address).path)
        counts[path] += 1 if re.search(r"\.(js|css|svg)$", path) else times
    return counts


def test_from_a_tournaments_code_to_a_board(new_page, account, server):
    organiser = account()
    path = f"/tournaments/{organiser.post('/tournaments', **plan(1))['id']}"
    for action in ("join", "start"):
        organiser.post(f"{path}/{action}")
    page = new_page(apart="a phone that scans a code")
    asked = traffic_of(page)
    page.goto(path)
    button(page, "Enter the tournament").click()
    await_cards(page)
    page.wait_for_load_state("networkidle")

    async def imitate():
        async with Visitor(server.url, {}) as visitor:
            await visitor.enter_tournament(path)
        return visitor.asked

    with ThreadPoolExecutor(1) as thread:  # Playwright holds this thread's event loop.
        assert kinds(thread.submit(asyncio.run, imitate()).result()) == kinds(asked)


def test_an_open_page_asks_for_nothing_as_people_enter(new_page, account, guest):
    path = f"/tournaments/{account().post('/tournaments', **plan(1))['id']}"
    page = new_page()
    page.goto(path, wait_until="networkidle")
    asked = traffic_of(page)
    for name in ("Ann", "Bob"):
        guest(name).post(f"{path}/join")
        expect(page.get_by_role("row", name=re.compile(name))).to_be_visible()
    assert not asked
