"""Races through Harp's public API. It needs `pip install httpx websockets`.

python racer.py https://harp.example TOKEN RACE_ID
"""

import json
import sys
from typing import Any

import httpx
from websockets.sync.client import connect

RANKS = "A23456789TJQK"


def choose(view: dict[str, Any]) -> str | None:
    """A poor player of Milligan Harp: send a card home, or else turn one up, or else deal."""
    piles = dict(enumerate(view["tableau"], 1))
    tops = {number: pile["up"][-1] for number, pile in piles.items() if pile["up"]}
    for number, (rank, suit) in tops.items():
        if rank == "A" or RANKS[RANKS.index(rank) - 1] + suit in view["foundations"]:
            return f"{number}-f"
    for number, (rank, suit) in tops.items():
        if piles[number]["down"] and len(piles[number]["up"]) == 1:
            for target, (its_rank, its_suit) in tops.items():
                if rank + its_rank in RANKS and (suit in "DH") != (its_suit in "DH"):
                    return f"{number}-{target}"
    return "s" if view["stock"] else None


def race(site: str, token: str, race_id: str) -> None:
    headers = {"Authorization": f"Bearer {token}"}
    api = httpx.Client(base_url=f"{site}/api/v1/races/{race_id}", headers=headers)
    play = api.post("/join").raise_for_status().json()["play"]
    address = f"{site.replace('http', 'ws', 1)}/ws/v1/plays/{play}"
    with connect(address, additional_headers=headers) as socket:
        api.post("/ready").raise_for_status()
        for frame in map(json.loads, socket):
            if frame["type"] == "state" and not frame["ended"]:
                move = choose(frame["view"])
                reply = {"type": "move", "seq": frame["seq"] + 1, "move": move}
                socket.send(json.dumps(reply if move else {"type": "resign"}))
            elif frame["type"] == "error":
                print(frame["message"], file=sys.stderr)
            elif frame["type"] == "race" and frame["state"] in ("finished", "cancelled"):
                for standing in frame["standings"]:
                    print(standing["place"], standing["player"]["name"], standing["home"])
                return


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    race(sys.argv[1].rstrip("/"), *sys.argv[2:])
