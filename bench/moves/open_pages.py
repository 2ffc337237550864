"""Holds pages open until its standard input closes. It reaches only one port on loopback.

It has a process of its own, so that it cannot delay the clients that are being timed.
"""

import asyncio
import json
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle
from typing import Any

import uvloop

from bench.moves.systems import ROOT, Harp
from bench.moves.visitors import Visitor

LONGEST_SECONDS = 300


@asynccontextmanager
async def pages_open(
    harp: Harp, cookies: list[dict[str, str]], *, page: str = "", viewers: int = 0
) -> AsyncIterator[None]:
    """`viewers` look at a daily's or a tournament's `page`. With none, each cookie has a board's
    second socket, the one for notices.
    """
    order = [harp.port, harp.is_baseline, cookies, page, viewers]
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bench.moves.open_pages", stdin=pipe, stdout=pipe, cwd=ROOT
    )
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(json.dumps(order).encode() + b"\n")
        if not await asyncio.wait_for(process.stdout.readline(), LONGEST_SECONDS):
            raise RuntimeError("The pages could not be opened.")
        yield
    finally:
        process.stdin.close()
        await process.wait()


async def _main(port: int, is_baseline: bool, cookies: Any, page: str, viewers: int) -> None:
    gate, loaded = asyncio.Semaphore(20), dict[str, Any]()

    async def arrive(cookie: dict[str, str]) -> Visitor:
        visitor = Visitor(f"http://127.0.0.1:{port}", cookie, is_baseline=is_baseline)
        async with gate:
            await visitor.hold("/me").is_live.wait()
            if page.startswith("/daily"):
                await visitor.watch_daily(page, loaded).is_live.wait()
            elif page:
                await visitor.watch_tournament(page).is_live.wait()
        return visitor

    if page:  # What is measured is a page that is open, so only one loads it.
        async with Visitor(f"http://127.0.0.1:{port}", cookies[0]) as first:
            loaded = await first.open(page)
    chosen = [cookie for cookie, _ in zip(cycle(cookies), range(viewers or len(cookies)))]
    visitors = await asyncio.gather(*map(arrive, chosen))
    print(len(visitors), flush=True)
    await asyncio.wait_for(asyncio.to_thread(sys.stdin.read), LONGEST_SECONDS)
    os._exit(0)


if __name__ == "__main__":
    os.nice(5)  # Real browsers would be on other machines.
    uvloop.run(_main(*json.loads(sys.stdin.readline())))
