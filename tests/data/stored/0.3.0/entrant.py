"""Enters a tournament and plays its rounds. It needs `pip install httpx websockets`, and `bot.py`.

python entrant.py https://harp.example TOKEN TOURNAMENT_ID
"""

import json
import sys
from functools import partial

import httpx
from bot import STOCK_PRESSES, choose, reconnecting
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect


class Entrant:
    def __init__(self, site: str, token: str, tournament: str) -> None:
        self.site, self.path = site, f"/tournaments/{tournament}"
        self.headers = {"Authorization": f"Bearer {token}"}
        self.api = httpx.Client(base_url=f"{site}/api/v1", headers=self.headers)
        self.played: set[str] = set()

    def socket(self, path: str) -> ClientConnection:
        address = f"{self.site.replace('http', 'ws', 1)}/ws/v1{path}"
        return connect(address, additional_headers=self.headers)

    def next_play(self) -> str | None:
        """An `entry` names each play before its round starts. None means that it is over."""
        with self.socket(self.path) as socket:
            while True:
                frame = json.loads(socket.recv())
                if frame["type"] == "tournament" and frame["state"] in ("finished", "cancelled"):
                    return None
                if frame["type"] == "entry" and frame["play"] not in (None, *self.played):
                    return str(frame["play"])

    def play(self, play: str) -> None:
        """The first state comes as the round starts."""
        presses, answered = 0, -1
        with self.socket(f"/plays/{play}?legal=1") as socket:
            while not (frame := json.loads(socket.recv())).get("ended"):
                if frame["type"] == "state" and frame["seq"] > answered:
                    answered = frame["seq"]
                    move = choose(frame) if presses < STOCK_PRESSES else None
                    presses = presses + 1 if move == "s" else 0
                    reply = {"type": "move", "seq": answered + 1, "move": move}
                    socket.send(json.dumps(reply if move else {"type": "resign"}))

    def run(self) -> None:
        if (entering := self.api.post(f"{self.path}/join")).is_error:
            sys.exit(entering.text)
        while play := reconnecting(self.next_play):
            self.played.add(play)
            try:
                reconnecting(partial(self.play, play))
            except ConnectionClosed as closed:  # The round is over, or was called off.
                print(closed, file=sys.stderr)
        for standing in self.api.get(self.path).json()["standings"]:
            print(standing["place"], standing["player"]["name"], standing["points"])


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    Entrant(sys.argv[1].rstrip("/"), *sys.argv[2:]).run()
