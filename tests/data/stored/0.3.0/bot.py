"""A bot that accepts every invitation. It needs `pip install httpx websockets`.

It declares the token's account a bot, which cannot be undone.
"""

import json
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, TypeVar

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

PATIENCE_SECONDS = 120
"""How long it waits for an opponent to be ready."""
STOCK_PRESSES = 40
"""It stops after using the stock so many times in a row."""
FINAL_CODES = (4401, 4403, 4404)

T = TypeVar("T")


def choose(state: dict[str, Any]) -> str | None:
    """A poor player that knows no rule: it picks from the legal moves that the server lists."""
    piles = state["view"]["tableau"]

    def worth(move: str) -> int:
        source, _, target = move.partition("-")
        target, _, cards = target.partition("x")
        if target == "f" or source == "w":
            return 3 if target == "f" else 1
        pile = piles[int(source) - 1] if source.isdigit() else None
        return 2 if pile and pile["down"] and int(cards or 1) == len(pile["up"]) else 0

    best = max(state["legal"], key=worth, default=None)
    return best if best and worth(best) else "s" if "s" in state["legal"] else None


def reconnecting(attempt: Callable[[], T]) -> T:
    """Try again for as long as the site is away or restarting."""
    while True:
        try:
            return attempt()
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code in FINAL_CODES:
                raise
        except (OSError, httpx.TransportError):
            pass
        time.sleep(1)


class Bot:
    def __init__(self, site: str, token: str) -> None:
        self.site, self.headers = site, {"Authorization": f"Bearer {token}"}
        self.api = httpx.Client(base_url=f"{site}/api/v1", headers=self.headers, timeout=60)
        self.id = self.call("POST", "/me/bot")["id"]

    def call(self, method: str, path: str) -> Any:
        answer = self.api.request(method, path)
        return answer.json() if answer.is_success else sys.exit(answer.text)

    def socket(self, path: str) -> ClientConnection:
        address = f"{self.site.replace('http', 'ws', 1)}/ws/v1{path}"
        return connect(address, additional_headers=self.headers)

    def accept_next(self) -> dict[str, str]:
        with self.socket("/me") as socket:
            while True:
                for invitation in json.loads(socket.recv()).get("invitations", ()):
                    if invitation["to"]["id"] == self.id:
                        answer = self.api.post(f"/invitations/{invitation['id']}/accept")
                        if answer.is_success:  # It may have been cancelled just now.
                            return dict(answer.json())

    def race(self, race: str, play: str) -> None:
        """A new socket begins with the stored state, so playing on needs no memory."""
        presses, answered = 0, -1
        with self.socket(f"/plays/{play}?legal=1") as socket:
            self.api.post(f"/races/{race}/ready")
            while True:
                try:
                    frame = json.loads(socket.recv(PATIENCE_SECONDS if answered < 0 else None))
                except TimeoutError:
                    self.api.delete(f"/races/{race}/seats/{self.id}")
                    return
                if frame["type"] == "race" and frame["state"] in ("finished", "cancelled"):
                    self.api.post(f"/races/{race}/phrases", json={"phrase": "good_game"})
                    return
                if frame["type"] == "state" and frame["seq"] > answered:
                    answered = frame["seq"]
                    if frame["ended"]:
                        continue
                    move = choose(frame) if presses < STOCK_PRESSES else None
                    presses = presses + 1 if move == "s" else 0
                    reply = {"type": "move", "seq": frame["seq"] + 1, "move": move}
                    socket.send(json.dumps(reply if move else {"type": "resign"}))

    def print_latest(self) -> None:
        play = self.call("GET", "/me/plays")["plays"][0]
        if play["seed"]:
            print(json.dumps(self.call("GET", f"/plays/{play['id']}/record")), flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("site", help="such as https://harp.example")
    parser.add_argument("token", help="an account's, from /accounts/")
    parser.add_argument("races", type=int, nargs="?", help="stop after so many")
    options = parser.parse_args()
    bot = Bot(options.site.rstrip("/"), options.token)
    for _ in range(options.races) if options.races else count():
        reconnecting(partial(bot.race, **reconnecting(bot.accept_next)))
        reconnecting(bot.print_latest)


if __name__ == "__main__":
    main()
