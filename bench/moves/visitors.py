"""Visitors who do what a browser does: load a page and its files, hold its sockets, and refetch.

`tests/browser/test_bench_visitors.py` holds their traffic to Chromium's.
"""

import asyncio
import html
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from random import random
from typing import Any
from urllib.parse import urljoin

import aiohttp

PING_SECONDS, PATIENT_SECONDS = 4, 20
RESTARTING = 4307
_FILES = re.compile(
    r"""<(?:script[^>]* src|use href|link rel="(?:stylesheet|modulepreload)" href)="([^"#]+)"""
)
_IN_FILES = re.compile(r'''(?:from ?|import |url\()"(\.[^"]+)"''')
_PATIENT = re.compile("^/me|^/daily/|page=anyone")
_DATA = re.compile(r'data-page="([^"]*)"')


class DeadPage(Exception):
    pass


class Socket:
    """As `net/socket.js`: it pings, and connects again after a wait."""

    def __init__(self, visitor: "Visitor", path: str, on_frame: Callable[[str], object]) -> None:
        self._visitor, self._path, self._on_frame = visitor, path, on_frame
        self._is_patient = not visitor.is_baseline and bool(_PATIENT.search(path))
        self.connection: aiohttp.ClientWebSocketResponse | None = None
        self.is_live = asyncio.Event()

    async def run(self) -> None:
        visitor, failures = self._visitor, 0
        while True:
            began, code = time.monotonic(), None
            with suppress(aiohttp.ClientError, OSError, TimeoutError):
                async with asyncio.timeout(3 * PING_SECONDS):
                    opened = await visitor.sockets.ws_connect(
                        f"/ws/v1{self._path}", origin=visitor.site, max_msg_size=0
                    )
                async with opened:
                    await self._listen(opened)
                code = opened.close_code
            self.is_live.clear()
            failures = 0 if code and time.monotonic() - began > 5 else failures
            most = min(4 if visitor.is_baseline else 1, 0.3 * 2 ** min(failures, 9))
            if self._is_patient and (code == RESTARTING or failures > 2):
                most = PATIENT_SECONDS
            failures += 1
            await asyncio.sleep(most * (0.5 + random() / 2))

    async def _listen(self, opened: aiohttp.ClientWebSocketResponse) -> None:
        async def ping() -> None:
            with suppress(aiohttp.ClientError, OSError):
                while True:
                    await opened.send_str('{"type":"ping","id":1}')
                    await asyncio.sleep(PATIENT_SECONDS if self._is_patient else PING_SECONDS)

        self.connection, pinging = opened, asyncio.create_task(ping())
        try:
            async for message in opened:
                if message.type == aiohttp.WSMsgType.TEXT:
                    self.is_live.set()
                    self._visitor.received += len(message.data)
                    self._on_frame(message.data)
        finally:
            pinging.cancel()


class Visitor(AsyncExitStack):
    def __init__(self, site: str, cookies: dict[str, str], *, is_baseline: bool = False) -> None:
        """With `is_baseline`, they act as the pages of release 0.2.0 did."""
        super().__init__()
        self.site, self.is_baseline = site, is_baseline
        self.asked: Counter[str] = Counter()
        self.received = 0
        self._jar = aiohttp.CookieJar(unsafe=True)
        self._jar.update_cookies(cookies)
        self._cached: set[str] = set()
        self._tasks: list[asyncio.Task[None]] = []
        self._http, self.sockets = self._session(6), self._session(0)
        self.callback(self.leave_page)

    def _session(self, connections: int) -> aiohttp.ClientSession:
        connector = aiohttp.TCPConnector(limit=connections, ssl=False)
        session = aiohttp.ClientSession(self.site, connector=connector, cookie_jar=self._jar)
        self.push_async_callback(session.close)
        return session

    async def fetch(self, path: str) -> str:
        self.asked[path] += 1
        async with self._http.get(path) as answer:
            if answer.status != 200:
                raise DeadPage(path, answer.status)
            return await answer.text()

    async def open(self, path: str) -> Any:
        """Load a page and the files that are not cached. Return its script's data."""
        self.leave_page()
        page = await self.fetch(path)
        await asyncio.gather(*map(self._load, _FILES.findall(page)))
        if 'id="activity"' in page:
            self.hold("/me")
        return json.loads(html.unescape(_DATA.findall(page)[0]))

    async def _load(self, path: str) -> None:
        if path not in self._cached:
            self._cached.add(path)
            named = _IN_FILES.findall(await self.fetch(path))
            await asyncio.gather(*(self._load(urljoin(path, each)) for each in named))

    async def post(self, path: str, **body: object) -> Any:
        self.asked[address := f"/api/v1{path}"] += 1
        csrf = next(cookie.value for cookie in self._jar if cookie.key == "csrftoken")
        headers = {"X-CSRFToken": csrf, "Origin": self.site}
        async with self._http.post(address, json=body, headers=headers) as answer:
            if answer.status != 200:
                raise DeadPage(path, answer.status)
            return await answer.json()

    def hold(self, path: str, on_frame: Callable[[str], object] = lambda frame: None) -> Socket:
        self.asked[f"/ws/v1{path}"] += 1
        self.keep_doing((socket := Socket(self, path, on_frame)).run())
        return socket

    def keep_doing(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    def leave_page(self) -> None:
        while self._tasks:
            self._tasks.pop().cancel()

    def _refetch_on(self, kind: str, page: str, seconds: float) -> Callable[[str], None]:
        stale, last = asyncio.Event(), [""]

        def hear(frame: str) -> None:
            if frame.startswith(f'{{"type":"{kind}"') and frame != last[0]:
                last[0] = frame
                stale.set()

        async def refetch() -> None:
            while True:
                await stale.wait()
                stale.clear()
                with suppress(DeadPage, aiohttp.ClientError):
                    self.received += len(await self.fetch(page))
                await asyncio.sleep(seconds)

        self.keep_doing(refetch())
        return hear

    def watch_daily(self, page: str, data: Any) -> Socket:
        if self.is_baseline:
            hear = self._refetch_on("leaderboard", page, 1.5)
            return self.hold(f"/leaderboards/{data['leaderboard']}", hear)
        return self.hold(data["socket"])

    def watch_tournament(self, page: str, entrants: int = 0) -> Socket:
        if self.is_baseline:
            return self.hold(page, self._refetch_on("entry", page, 1 + entrants / 200))
        return self.hold(f"{page}?page=anyone")

    async def enter_tournament(self, page: str) -> None:
        """From the code to a board, in a round that is running."""
        await self.open(page)
        watching = self.watch_tournament(page)
        await asyncio.gather(self.fetch(f"{page}/qr.svg"), watching.is_live.wait())
        await self.post("/session", name=None)
        await self.post(f"{page}/join", standings=False)
        await self.open(f"{page}/play")
        plays, dealt = asyncio.Queue[str](), asyncio.Event()
        self.hold(page, lambda frame: [*map(plays.put_nowait, _own_play(frame))])
        self.hold(f"/plays/{await plays.get()}", lambda frame: dealt.set())
        await dealt.wait()


def _own_play(frame: str) -> list[str]:
    return re.findall(r'"play":"(\w+)"', frame) if frame.startswith('{"type":"entry"') else []
