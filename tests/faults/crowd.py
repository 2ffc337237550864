"""Racers and spectators who carry on through faults as a page does, and a check of the outcome."""

import json
import threading
import time
from contextlib import closing, suppress
from functools import partial

import httpx
import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from games.engine import GAMES, Game, parse_move
from tests.support.client import Client, begin_race
from tests.support.services import wait_until
from tests.support.vectors import moves_of

GAME, SEED = "endless-harp", "vector-0"
WIN = moves_of(GAME, SEED)
PAUSE_SECONDS = 0.1
PING_SECONDS = 0.5
SILENCE_SECONDS = 4
MOST_UNACKNOWLEDGED = 5


def script(length=4000):
    """A log with no end in sight: most of a win, then undone and made again."""
    moves = WIN[:-1]
    while len(moves) < length:
        moves = moves + ["u"] * 30 + WIN[-31:-1]
    return moves


class Member(threading.Thread):
    """Holds a socket on any of `doors` that answers, beginning with the first."""

    def __init__(self, doors, path, headers=None):
        super().__init__(daemon=True)
        self.doors, self.path, self.headers = doors, path, headers
        self.states, self.results, self.close_codes, self.faults = {}, [], [], []
        self.leaving = threading.Event()

    def run(self):
        attempt = 0
        while not self.leaving.wait(0.1 if attempt else 0):
            url = f"ws://127.0.0.1:{self.doors[attempt % len(self.doors)].port}/ws/v1{self.path}"
            attempt += 1
            try:
                with connect(
                    url, additional_headers=self.headers, proxy=None, close_timeout=0.2
                ) as socket:
                    self.converse(socket)
            except (WebSocketException, OSError) as error:
                if closed := getattr(error, "rcvd", None):
                    self.close_codes.append(closed.code)

    def converse(self, socket):
        heard_at = pinged_at = time.monotonic()
        self.on_connect()
        while not self.leaving.is_set() and time.monotonic() - heard_at < SILENCE_SECONDS:
            with suppress(TimeoutError):
                frame = json.loads(socket.recv(PAUSE_SECONDS))
                heard_at = time.monotonic()
                if self.hear(frame) == "reconnect":
                    return
            if time.monotonic() - pinged_at > PING_SECONDS:
                pinged_at = time.monotonic()
                socket.send('{"type": "ping"}')
            self.speak(socket)

    def hear(self, frame):
        if frame["type"] == "state":
            known = self.states.get(frame["play"], {"seq": 0, "ended": False})
            if (frame["seq"], frame["ended"]) >= (known["seq"], known["ended"]):
                self.states[frame["play"]] = frame
        elif frame["type"] == "race" and frame["state"] == "finished":
            self.results.append(frame["standings"])

    def on_connect(self):
        pass

    def speak(self, socket):
        pass


class Racer(Member):
    def __init__(self, doors, play_id, headers):
        super().__init__(doors, f"/plays/{play_id}", headers)
        self.play_id, self.script = play_id, script()
        self.is_moving, self.is_resigning = True, False
        self.made = self.sent = self.spoke_at = 0
        self.stuck_at = None

    @property
    def acknowledged(self):
        return self.states.get(self.play_id, {"seq": 0})["seq"]

    def on_connect(self):
        self.sent, self.is_first = self.acknowledged, True

    def hear(self, frame):
        if frame["type"] == "state" and self.is_first:
            self.is_first = False
            if frame["seq"] < self.acknowledged:
                self.faults.append(f"{self.acknowledged} was acknowledged, but {frame['seq']} kept")
        elif frame["type"] == "error" and frame["code"] in ("malformed", "illegal_move"):
            self.faults.append(frame)
        elif frame["type"] == "pong":
            if frame["seq"] > self.acknowledged:
                return "reconnect"
            if self.stuck_at == self.acknowledged:
                self.sent = self.acknowledged
            self.stuck_at = self.acknowledged
        return super().hear(frame)

    def speak(self, socket):
        if time.monotonic() - self.spoke_at < PAUSE_SECONDS:
            return
        self.spoke_at = time.monotonic()
        if self.is_moving and self.made - self.acknowledged < MOST_UNACKNOWLEDGED:
            self.made = min(self.made + 1, len(self.script))
        for seq in range(max(self.sent, self.acknowledged) + 1, self.made + 1):
            socket.send(json.dumps({"type": "move", "seq": seq, "move": self.script[seq - 1]}))
        self.sent = self.made
        if self.is_resigning and not self.states[self.play_id]["ended"]:
            socket.send('{"type": "resign"}')


class Reader(threading.Thread):
    """Keeps reading a day's leaderboard. An answer may be missing, but never wrong."""

    def __init__(self, server, day):
        super().__init__(daemon=True)
        self.client, self.day = Client(server), day
        self.faults, self.leaving = [], threading.Event()

    def run(self):
        while not self.leaving.wait(PING_SECONDS):
            with suppress(httpx.TransportError):
                answer = self.client.request("GET", self.day)
                if answer.status_code != 503 and not (
                    answer.is_success and _is_ranked(answer.json()["standings"])
                ):
                    self.faults.append(answer.text)


def _is_ranked(standings):
    """An attempt that is running does not say whether it is at first sight, which breaks ties."""
    order = [(row["place"], -row["home"]) for row in standings]
    return all(list(column) == sorted(column) for column in zip(*order, strict=True))


class Crowd:
    """Races of two, each with a spectator, spread over `doors`: servers, or proxies to them.

    With `attempts`, so many accounts also play the daily, and as many people read its leaderboard.
    """

    def __init__(self, servers, races=2, doors=None, attempts=0):
        self.server = servers[0]
        self.races, self.racers, self.members = [], [], {}
        doors = doors or servers
        for number in range(races):
            clients = [Client(self.server).as_guest() for _ in range(2)]
            race, *sockets = begin_race(*clients, game=GAME, seed=SEED, time_limit=3600)
            turned = [doors[(n + number) % len(doors) :] + doors for n in range(3)]
            racers = [
                Racer(turned[n], socket.play_id, clients[n].headers)
                for n, socket in enumerate(sockets)
            ]
            self.races.append(race["id"])
            self.racers += racers
            self.members[race["id"]] = [*racers, Member(turned[2], f"/races/{race['id']}/watch")]
            for client in clients:
                client.close()
        self.attempts, self.readers = [], []
        for number in range(attempts):
            self._begin_attempt(doors[number % len(doors) :] + doors)
            self.readers.append(Reader(servers[number % len(servers)], self.day))

    def _begin_attempt(self, doors):
        self.server.stock_pool(SEED, game=GAME)
        with closing(Client(self.server).as_account()) as client:
            attempt = client.post(f"/daily/{GAME}/plays")
            token = client.make_token("crowd")
        self.day = f"/daily/{GAME}/{attempt['day']}"
        self.attempts.append(Racer(doors, attempt["id"], {"Authorization": f"Bearer {token}"}))
        self.racers.append(self.attempts[-1])

    def __enter__(self):
        for member in self.everyone():
            member.start()
        self.await_moves()
        return self

    def __exit__(self, *_):
        for member in self.everyone():
            member.leaving.set()

    def everyone(self):
        racing = [member for members in self.members.values() for member in members]
        return [*racing, *self.attempts, *self.readers]

    def acknowledged(self):
        return [racer.acknowledged for racer in self.racers]

    def await_moves(self, count=4):
        """Until every racer has had so many more moves acknowledged."""
        goals = [seq + count for seq in self.acknowledged()]
        wait_until(lambda: all(map(int.__ge__, self.acknowledged(), goals)), 60)

    def await_spectators(self):
        """Until each has been shown the moves that are acknowledged by now."""
        for *racers, spectator in self.members.values():
            for play, seq in [(racer.play_id, racer.acknowledged) for racer in racers]:
                wait_until(lambda: spectator.states.get(play, {"seq": 0})["seq"] >= seq)  # noqa: B023

    def finish_and_check(self):
        """Everyone stops. Gives the number of moves that were acknowledged."""
        for racer in self.racers:
            racer.is_moving = False
        wait_until(lambda: all(racer.acknowledged == racer.made for racer in self.racers), 60)
        for racer in self.racers:
            racer.is_resigning = True
        for race_id, (*racers, spectator) in self.members.items():
            self._check(race_id, racers, spectator)
        for racer in self.attempts:
            self._check_log(racer, [racer])
            wait_until(partial(self._is_posted, racer), 60)
        assert not (faults := [fault for reader in self.readers for fault in reader.faults]), (
            faults[0]
        )
        return sum(self.acknowledged())

    def _is_posted(self, racer):
        with closing(Client(self.server)) as client:
            rows = {row["play"]: row for row in client.get(self.day)["standings"]}
        best = racer.states[racer.play_id]["best"]
        return {**best, "moves": racer.acknowledged}.items() <= rows.get(racer.play_id, {}).items()

    def _check(self, race_id, racers, spectator):
        members = [*racers, spectator]
        wait_until(lambda: all(member.results for member in members), 60)
        stored = self.server.sql("SELECT play_id, place FROM races_seat WHERE race_id = ?", race_id)
        for standings in (result for member in members for result in member.results):
            assert {s["play"]: s["place"] for s in standings} == dict(stored)
        for racer in racers:
            self._check_log(racer, [racer, spectator])

    def _check_log(self, racer, hearers):
        log = self.server.log_of(racer.play_id)
        assert log == list(racer.script[: racer.acknowledged])
        game = Game.deal(GAMES[GAME], SEED).play_all(map(parse_move, log))
        for member in hearers:
            wait_until(lambda: member.states[racer.play_id]["ended"])  # noqa: B023
            assert member.states[racer.play_id]["view"] == msgspec.to_builtins(game.view())
        assert racer.faults == []
