"""What Harp's servers cost with no game behind them: `python -m bench.rivals.floor SERVER PORT`.

A message is answered with a fixed state, and the rival is sent a fixed line of progress. Nothing is
parsed, judged, encoded or stored.
"""

import sys
from collections import defaultdict
from importlib import import_module
from typing import Any

from harpsite.serving.front import Send
from harpsite.serving.listening import listen

PADDING = "x" * 650
"""Makes a state as long as a real one."""

_races: dict[str, dict[str, Send]] = defaultdict(dict)


async def application(scope: Any, receive: Any, send: Any) -> None:
    _, race, play = scope["path"].split("/")
    await receive()
    await send({"type": "websocket.accept"})
    seats, seq = _races[race], 0
    seats[play] = send
    while True:
        for seated, send_to in list(seats.items()):
            kind, rest = ("state", PADDING) if seated == play else ("progress", PADDING[:50])
            text = f'{{"type":"{kind}","play":"{play}","seq":{seq},"view":"{rest}"}}'
            await send_to({"type": "websocket.send", "text": text})
        if (await receive())["type"] == "websocket.disconnect":
            del seats[play]
            return
        seq += 1


async def _drain() -> None:
    pass


if __name__ == "__main__":
    server = import_module(f"harpsite.serving.on_{sys.argv[1]}")
    server.run(application, listen("127.0.0.1", int(sys.argv[2])), _drain)
