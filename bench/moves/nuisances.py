"""What other people do while racers are measured. Each acts until its standard input closes.

`python -m bench.moves.nuisances NAME PORT FACTS`. It reaches only that port on loopback.
"""

import asyncio
import json
import os
import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any

import httpx
from websockets.asyncio.client import connect

from games.ids import new_id
from tests.support.client import PASSWORD
from tests.support.vectors import moves_of

GAME = "milligan-harp"
LONGEST_SECONDS = 120
PAUSE_SECONDS = 0.05
LONG = {"format": 1, "game": "endless-harp", "seed": "bench", "moves": ["s"] * 9999}

answers: Counter[int] = Counter()
facts: dict[str, Any] = {}


class Visitor(httpx.AsyncClient):
    def __init__(self) -> None:
        headers = {"X-Forwarded-For": facts["network"]} if "network" in facts else {}
        url = f"http://127.0.0.1:{facts['port']}"
        super().__init__(base_url=url, headers=headers, timeout=90, trust_env=False, verify=False)

    async def ask(self, method: str, path: str, **request: Any) -> httpx.Response:
        answer = await self.request(method, path, **request)
        answers[answer.status_code] += 1
        await asyncio.sleep(PAUSE_SECONDS)
        return answer

    async def api(self, path: str, method: str = "POST", /, **body: Any) -> Any:
        answer = await self.ask(method, f"/api/v1{path}", json=body)
        return answer.json() if answer.is_success else None

    async def as_guest(self) -> "Visitor":
        guest = await self.api("/guests")
        self.headers["Authorization"], self.id = f"Bearer {guest['token']}", guest["player"]["id"]
        return self

    async def submit(self, path: str, **fields: str) -> None:
        if "csrftoken" not in self.cookies:
            await self.get("/accounts/login/")
        await self.ask(
            "POST", path, data={**fields, "csrfmiddlewaretoken": self.cookies["csrftoken"]}
        )


async def _again(step: Callable[[], Awaitable[object]], at_once: int = 1) -> None:
    async def repeat() -> None:
        while True:
            await step()

    await asyncio.gather(*(repeat() for _ in range(at_once)))


async def bots() -> None:
    guest = await Visitor().as_guest()

    async def seat_seven() -> None:
        if race := await guest.api("/races", game=GAME, seed=new_id(), seats=8):
            for _ in range(7):
                await guest.api(f"/races/{race['id']}/bots", strength="strong")
            await guest.api(f"/races/{race['id']}/ready")

    await _again(seat_seven)


async def spectators() -> None:
    url = f"ws://127.0.0.1:{facts['port']}/ws/v1/races/{facts['race']}/watch"

    async def watch() -> None:
        async with connect(url, proxy=None, max_size=None) as socket:
            await socket.send('{"type": "history"}')
            while '"type":"history"' not in str(await socket.recv()):
                pass
            answers[101] += 1

    await _again(lambda: asyncio.gather(*(watch() for _ in range(100)), asyncio.sleep(2)))


async def playing_on() -> None:
    guest = await Visitor().as_guest()
    await _again(lambda: guest.api("/plays", **LONG), at_once=2)


async def old_accounts() -> None:
    """A regular's pages, and then they declare a bot and delete the account."""
    regular, name = Visitor(), f"Member{facts['turn']}"
    await regular.submit("/accounts/login/", login=name, password=PASSWORD)
    await regular.submit("/accounts/bot/")
    paths = (f"/players/{name}", "/plays/p5/challenge", "/api/v1/lobby", "/daily")
    for path in paths * 3:
        await regular.ask("GET", path)
    await regular.submit("/accounts/delete/")
    await _again(lambda: asyncio.gather(*(regular.ask("GET", path) for path in paths[1:])))


async def bad_uploads() -> None:
    visitor, too_long = Visitor(), json.dumps({**LONG, "moves": ["s"] * 90_000 + ["bad"]})

    async def upload() -> None:
        await visitor.ask("POST", "/api/v1/replays?number=40000", content='{"bad": }\n' * 45_000)
        await visitor.ask("POST", "/api/v1/replays", content=too_long)

    await _again(upload)


async def long_replays() -> None:
    visitor, paths = Visitor(), [f"/api/v1/plays/{play}/replay" for play in facts["plays"]]
    await _again(lambda: asyncio.gather(*(visitor.ask("GET", path) for path in paths)))


async def sign_ups() -> None:
    async def sign_up() -> None:
        async with Visitor() as visitor:
            fields = {"password1": PASSWORD, "password2": PASSWORD}
            await visitor.submit(
                "/accounts/signup/", username=f"p{os.getpid()}x{next(numbers)}", **fields
            )

    numbers = count()
    await _again(sign_up, at_once=60)


async def downloads() -> None:
    visitor = Visitor()
    await _again(lambda: visitor.ask("GET", f"/ratings/{GAME}.csv"), at_once=4)


async def reviews() -> None:
    visitor, lengths = Visitor(), count(1)
    record = {"format": 1, "game": GAME, "seed": f"vector-{facts['turn'] % 4}"}
    moves = moves_of(seed=record["seed"])
    await _again(lambda: visitor.api("/reviews", **record, moves=moves[: next(lengths) % 99]))


async def leaving_races() -> None:
    guest = await Visitor().as_guest()

    async def open_and_leave() -> None:
        if race := await guest.api("/races", game=GAME):
            await guest.api(f"/races/{race['id']}/seats/{guest.id}", "DELETE")

    await _again(open_and_leave)


NUISANCES = {
    nuisance.__name__: nuisance
    for nuisance in (
        *(spectators, playing_on, old_accounts, bad_uploads, long_replays),
        *(sign_ups, downloads, leaving_races, bots, reviews),
    )
}


async def _main(name: str) -> None:
    print("ready", flush=True)
    acting = asyncio.ensure_future(NUISANCES[name]())
    closed = asyncio.ensure_future(asyncio.to_thread(sys.stdin.read))
    await asyncio.wait([acting, closed], timeout=LONGEST_SECONDS, return_when="FIRST_COMPLETED")
    print(dict(answers), flush=True)
    if acting.done():
        print(repr(acting.exception()), file=sys.stderr)
    os._exit(acting.done() or any(status >= 500 for status in answers))


if __name__ == "__main__":
    facts.update(json.loads(sys.argv[3]), port=int(sys.argv[2]))
    os.nice(5)  # A real nuisance's client would be on another machine.
    asyncio.run(_main(sys.argv[1]))
