"""Every field, header and frame at its largest, with awkward content: `python -m bench.sizes`."""

import json
import re
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

import psutil
from websockets.exceptions import WebSocketException

from tests.fuzzing.pool import fill_pool
from tests.fuzzing.site import PAGES, RECORD, REQUESTS, SOCKETS, Site
from tests.support.client import PASSWORD, Client, login_cookie
from tests.support.sites import SQLITE, Sites

MOST_MS, MOST_GROWTH_MB = 250, 200
BODY, FRAME = 500_000, 1_000_000
FIELD_SIZES, HEAD_SIZES = (3900, BODY), (900, 3900, 15_000, 500_000)
"""Sizes just under each limit that a text can meet, as what is refused costs little."""
CONTENTS = [
    *(
        "a\u0301\u0316\0\u0301\u0316",
        "\u0f73",
        "\U0001f3f4\0\U000e0067",
        "\u30fb",
        "\u0660",
        "\ufdfa",
    ),
    *('"\0;', "\\", "[", '{"a":', "<a ", "9", "a\0 ", "a@\0a.", "a-", "/", "`", "en,", "%", "\r\n"),
]
"""Each is repeated. What comes before a NUL is said only once."""
HEADERS = {
    **dict.fromkeys(("Accept", "Content-Type"), "text/html; a="),
    **dict.fromkeys(("Origin", "Referer"), "http://"),
    **dict.fromkeys(("Accept-Language", "Accept-Encoding", "Host", "If-None-Match"), ""),
    **dict.fromkeys(("X-Forwarded-For", "X-CSRFToken", "If-Modified-Since"), ""),
    **{"Cookie": "django_language=", "Authorization": "Bearer ", "Range": "bytes="},
}
FORMS = {
    "": "label",
    "name/": "username",
    "login/": "login password next",
    "signup/": "username email password1 next",
    "email/": "email",
    "password/change/": "oldpassword password1",
    "password/reset/": "email",
    "reauthenticate/": "password",
}
QUERY = ("page", "q", "seed", "difficulty", "length", "play", "key", "club", "next", "language")
UPGRADE = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
UPGRADE["Sec-WebSocket-Key"] = "A" * 22 + "=="
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
PARTS = {"Content-Type": "multipart/form-data; boundary=b"}

Input = tuple[str, Callable[[], object]]
as_json = partial(json.dumps, ensure_ascii=False)


def texts(*sizes: int, encode: Callable[[str], str] = str) -> Iterator[str]:
    """Each content, as long as it can be if it is to fit each size once it is encoded."""
    for size, content in product(sizes, CONTENTS):
        start, _, unit = content.rpartition("\0")
        yield start + unit * (size // (len(encode(unit * 2).encode()) - len(encode(unit).encode())))


class Inputs:
    def __init__(self, site: Any) -> None:
        self.site, self.owner = site, site.owner
        self.owner.submit("/accounts/reauthenticate/", password=PASSWORD)
        token = self.owner.http.cookies["csrftoken"]
        self.stranger = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
        self.login = self.stranger | {"Origin": self.owner.server.url}
        self.login["Cookie"] += f"; {login_cookie(self.owner.http.cookies)['Cookie']}"

    def send(self, method: str, path: str, body: str = "", headers: Any = ()) -> int | None:
        """A server may hang up on what is too large. Httpx would refuse to send much of this."""
        raw = {name: text.encode() for name, text in (self.login | dict(headers)).items()}
        connection = HTTPConnection("127.0.0.1", self.owner.server.port, timeout=120)
        with closing(connection), suppress(ConnectionError):
            connection.request(method, path, body.encode(), raw)
            answer = connection.getresponse()
            # A socket does its work after the handshake, and then says something.
            answer.fp.read(1) if answer.status == 101 else answer.read()
            return answer.status
        return None

    def fields(self) -> Iterator[Input]:
        for method, path, valid in REQUESTS:
            body: Any = valid
            for name, text in product(body or (), texts(*FIELD_SIZES, encode=as_json)):
                if isinstance(body[name], str | list):
                    changed = body | {name: [text] if isinstance(body[name], list) else text}
                    content = as_json(changed).replace("{name}", self.site.parts["name"])
                    content = content.replace("{club}", self.site.parts["club"])
                    send = partial(self.send, method, f"/api/v1{self.site.address(path)}", content)
                    yield f"{path} {name} {text[:9]!a}", send

    def bodies(self) -> Iterator[Input]:
        items: list[object] = ["s", "u", 1, {}, []]
        lists = [[item] * (BODY // (len(as_json(item)) + 2)) for item in items]
        whole = [as_json(RECORD | {k: v}) for k in ("moves", "seeds", "times_ms") for v in lists]
        for path in ("guests", "plays", "tournaments", "replays", "reviews"):
            for text in [*texts(BODY), *whole, *map(as_json, lists), "{}" * (BODY // 2)]:
                yield f"{path} {text[-9:]!a}", partial(self.send, "POST", f"/api/v1/{path}", text)

    def forms(self) -> Iterator[Input]:
        for path, names in FORMS.items():
            who = self.stranger if path in ("login/", "signup/") else {}
            post = partial(self.send, "POST", f"/accounts/{path}", headers=who | FORM)
            for name, text in product(names.split(), texts(*FIELD_SIZES, encode=quote)):
                given = dict.fromkeys(names.split(), "a") | {"action_add": "", name: text}
                yield f"{path} {name} {text[:9]!a}", partial(post, urlencode(given))
        for text, count in [*product(texts(900), [30, 500]), *product(texts(BODY), [1])]:
            post = partial(self.send, "POST", "/accounts/login/", headers=self.stranger | PARTS)
            for part in (f"name={text}\r\n\r\n", f"name=a; filename={text}\r\n\r\n"):
                yield f"{count} parts {part[:24]!a}", partial(post, _multipart(*[part] * count))

    def addresses(self) -> Iterator[Input]:
        routes = [(method, f"/api/v1{path}") for method, path, _ in REQUESTS]
        routes += [("GET", path) for path in (*PAGES, "/{one}", "/static/{one}")]
        routes += [("GET", f"/ws/v1{path}") for path in (*SOCKETS, "/queue/{game}?length={one}")]
        queries = ("/accounts/login/", "/play/{game}", "/ratings/{game}", "/words.js", "/nowhere")
        routes += [
            ("GET", f"{path}?" + "&".join(f"{q}={{seed}}" for q in QUERY)) for path in queries
        ]
        seen = set()
        for method, path in routes:
            headers = UPGRADE if path.startswith("/ws/") else {}
            for part in re.finditer(r"{\w+}", path):
                if (head := path[: part.end()]) in seen:
                    continue
                seen.add(head)
                before, after = map(self.site.address, (path[: part.start()], path[part.end() :]))
                for text in texts(*HEAD_SIZES[1:], encode=quote):
                    send = partial(self.send, method, before + quote(text) + after, "", headers)
                    yield f"{head[-60:]} {text[:9]!a}", send

    def headers(self) -> Iterator[Input]:
        routes = [
            ("POST", "/accounts/login/"),
            ("GET", "/static/css/base.css"),
            ("GET", "/ws/v1/me"),
        ]
        for (method, path), name, text in product(routes, HEADERS, texts(*HEAD_SIZES)):
            headers = (UPGRADE if "ws" in path else {}) | {name: HEADERS[name] + text}
            if "\n" not in text:
                yield f"{path} {name} {text[:9]!a}", partial(self.send, method, path, "", headers)

    def frames(self) -> Iterator[Input]:
        def send(frame: str) -> None:
            socket = self.owner.open_play(self.site.parts["practice"])
            with closing(socket), suppress(WebSocketException):
                socket.connection.send(frame)
                socket.until("error")

        for text in texts(900, FRAME, encode=as_json):
            for frame in (text, f'{{"a":{text}', as_json({"type": "move", "seq": 1, "move": text})):
                yield ascii(frame[:48]), partial(send, frame)


def _multipart(*parts: str) -> str:
    return "".join(f"--b\r\nContent-Disposition: form-data; {p}\r\n" for p in parts) + "--b--\r\n"


def sweep(inputs: Iterator[Input], process: psutil.Process) -> bool:
    def cost(send: Callable[[], object]) -> tuple[float, object]:
        before, status = sum(process.cpu_times()[:2]), send()
        return (sum(process.cpu_times()[:2]) - before) * 1000, status

    costs = []
    for name, send in inputs:
        spent, status = cost(send)
        # A first use may load a table or a template.
        costs.append((spent := cost(send)[0] if 50 < spent < 3000 else spent, name))
        if spent > MOST_MS or status == 500:
            print(f"  {name}: {spent:.0f} ms, status {status}", flush=True)
    print(f"  {len(costs):,} inputs. The dearest took {max(costs)[0]:.0f} ms: {max(costs)[1]}")
    return max(costs)[0] <= MOST_MS


def peak_mb(process: psutil.Process) -> int:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


def main() -> None:
    kinds = ["fields", "bodies", "forms", "addresses", "headers", "frames"]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--server", choices=("daphne", "uvicorn"), default="daphne")
    parser.add_argument("--only", choices=kinds, nargs="+", default=kinds)
    options = parser.parse_args()
    variables = {"HARP_RATE_LIMITS": "off", "HARP_TRUSTED_PROXIES": "127.0.0.1"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Sites(Path(folder), lambda name: Path(tempfile.mkdtemp(name, dir=folder))) as sites,
    ):
        server = sites.make(
            SQLITE, "--server", options.server, EMAIL_URL="dummymail://", **variables
        )
        sites.callback(server.start().kill)
        fill_pool(server)
        inputs, process = Inputs(Site(lambda: Client(server))), psutil.Process(server.process.pid)
        at_first, is_cheap = peak_mb(process), True
        for kind in options.only:
            print(kind, flush=True)
            is_cheap &= sweep(getattr(inputs, kind)(), process)
        print(f"The server's peak memory grew by {(growth := peak_mb(process) - at_first)} MB.")
        faults = server.tracebacks().partition("Traceback")[2][:4000]
        sys.exit(faults or not is_cheap or growth > MOST_GROWTH_MB)


if __name__ == "__main__":
    main()
