"""A program that plays through the public API and sockets, as an outsider's would."""

import json
import re
import secrets
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30
PASSWORD = "a long run of spades"


def login_cookie(jar):
    """The header that carries the login cookie, under whatever name this site gave it."""
    names = [name for name in jar if name != "csrftoken"]
    return names and {"Cookie": "; ".join(f"{name}={jar[name]}" for name in names)}


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def send(self, **frame):
        self.connection.send(json.dumps(frame))

    def move(self, seq, move):
        self.send(type="move", seq=seq, move=move)

    def play(self, moves, first_seq=1):
        """Sends `moves` without waiting, and gives the state that acknowledges the last."""
        for seq, move in enumerate(moves, first_seq):
            self.move(seq, move)
        return self.until("state", seq=first_seq + len(moves) - 1)

    def resign(self):
        self.send(type="resign")
        return self.until("state", ended=True)

    def next(self):
        self.heard.append(json.loads(self.connection.recv(PATIENCE)))
        return self.heard[-1]

    def until(self, kind, where=None, **fields):
        """The next frame of a kind that has `fields`. An error on the way fails the test."""
        while True:
            frame = self.next()
            fits = frame["type"] == kind and all(frame[k] == v for k, v in fields.items())
            if fits and (where is None or where(frame)):
                return frame
            assert kind == "error" or frame["type"] != "error", frame

    def drain(self):
        """Everything that the server has sent so far."""
        self.send(type="ping", id=len(self.heard))
        self.until("pong", id=len(self.heard))
        return self.heard

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
            while True:
                self.next()
        return closed.value.rcvd.code

    def close(self):
        with suppress(ConnectionClosed):
            self.connection.close()


class Client:
    """Anonymous until it becomes a guest or an account."""

    def __init__(self, server, transport=None):
        self.server = server
        self.headers = {}
        self.http = httpx.Client(
            base_url=server.url, transport=transport, timeout=60, trust_env=False, verify=False
        )
        self.sockets = []

    def as_guest(self, name=None):
        guest = self.post("/guests", name=name)
        self.player = guest["player"]
        self.headers = {"Authorization": f"Bearer {guest['token']}"}
        return self

    def as_browser(self, name=None):
        """A guest with a cookie, as a page makes."""
        self.http.get("/")
        self.player = self.post("/session", name=name)
        return self

    def as_account(self, name=None):
        name = name or f"p{secrets.randbelow(10**9)}x".replace("0", "2")
        answer = self.submit(
            "/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD
        )
        assert answer.status_code == 302, answer.text
        self.player = self.get("/me")
        return self

    def log_in(self, name, password=PASSWORD):
        return self.submit("/accounts/login/", login=name, password=password)

    def give_password(self):
        self.submit("/accounts/reauthenticate/", password=PASSWORD)
        return self

    def make_token(self, label="x"):
        page = self.give_password().submit("/accounts/", label=label).text
        return re.search(r'readonly value="([\w-]+)"', page)[1]

    def delete_account(self):
        self.give_password()
        assert self.submit("/accounts/delete/").headers["Location"] == "/"

    def submit(self, path, **fields):
        """Posts a form, as a browser would."""
        if "csrftoken" not in self.http.cookies:
            self.http.get("/")
        token = self.http.cookies["csrftoken"]
        return self.http.post(path, data={**fields, "csrfmiddlewaretoken": token})

    def request(self, method, path, **body):
        headers = self.headers or {"X-CSRFToken": self.http.cookies.get("csrftoken", "")}
        return self.http.request(method, f"/api/v1{path}", json=body or None, headers=headers)

    def call(self, method, path, **body):
        response = self.request(method, path, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, **body):
        return self.call("POST", path, **body)

    def socket(self, path, headers=None, origin=None):
        if not (headers or self.headers) and (cookie := login_cookie(self.http.cookies)):
            headers, origin = cookie, self.server.url
        self.sockets.append(Socket(self.connect(f"/ws/v1{path}", headers or self.headers, origin)))
        return self.sockets[-1]

    def connect(self, path, headers, origin):
        url = f"ws://127.0.0.1:{self.server.port}{path}"
        options = {"additional_headers": headers, "origin": origin, "proxy": None}
        return connect(url, **options, max_queue=None).__enter__()

    def practise(self, game="milligan-harp", seed="vector-0"):
        """A socket on a new practice play, with its first state read."""
        socket = self.open_play(self.post("/plays", game=game, seed=seed)["id"])
        socket.until("state", seq=0)
        return socket

    def open_play(self, play_id):
        socket = self.socket(f"/plays/{play_id}")
        socket.play_id = play_id
        return socket

    def attempt_daily(self, game="milligan-harp"):
        """A socket on today's attempt, with its first state read."""
        socket = self.open_play(self.post(f"/daily/{game}/plays")["id"])
        socket.until("state")
        return socket

    def sit(self, race):
        """Takes a seat, or finds it, and gives a socket on its play."""
        return self.open_play(self.post(f"/races/{race['id']}/join")["play"])

    def close(self):
        self.http.close()
        for socket in self.sockets:
            socket.close()


def begin_race(*racers, game="milligan-harp", seed="vector-0", **terms):
    """A running race, and each racer's socket with its first state read."""
    race = racers[0].post("/races", game=game, seed=seed, seats=len(racers), **terms)
    sockets = [racer.sit(race) for racer in racers]
    for racer in racers:
        racer.post(f"/races/{race['id']}/ready")
    racers[0].server.skip_countdown(race["id"])
    racers[0].get(f"/races/{race['id']}")
    for socket in sockets:
        socket.until("state", seq=0)
    return race, *sockets


def quick_match(first, second, game="milligan-harp"):
    """A running quick match, and each racer's socket with its first state read."""
    queues = [racer.socket(f"/queue/{game}") for racer in (first, second)]
    seats = [queue.until("matched") for queue in queues]
    sockets = [first.open_play(seats[0]["play"]), second.open_play(seats[1]["play"])]
    first.server.skip_countdown(seats[0]["race"])
    race = first.get(f"/races/{seats[0]['race']}")
    for socket in sockets:
        socket.until("state", seq=0)
    for queue in queues:
        queue.close()
    return race, *sockets


def take_turn(racer, race):
    """Starts a play in a race at any time, and gives its socket with the first state read."""
    socket = racer.sit(race)
    racer.post(f"/races/{race['id']}/ready")
    racer.server.skip_own_countdown(socket.play_id)
    racer.get(f"/races/{race['id']}")
    socket.until("state", seq=0)
    return socket
