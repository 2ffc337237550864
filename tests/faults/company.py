"""A tournament and a stream of invitations that carry on through faults, and their checks."""

import threading
from contextlib import closing, suppress

import httpx

from tests.faults.crowd import GAME, SEED, Racer
from tests.support.client import Client
from tests.support.services import wait_until

ROUNDS = 20


def answer(client, method, path, **body):
    """The JSON of a success, or None. Anything but an outage or a 409 is a fault."""
    with suppress(httpx.TransportError):
        response = client.request(method, path, **body)
        assert response.status_code in (200, 409, 503), response.text
        return response.json() if response.is_success else None
    return None


class Visitor(threading.Thread):
    def __init__(self):
        super().__init__(daemon=True)
        self.leaving, self.fault = threading.Event(), None

    def run(self):
        try:
            while not self.leaving.wait(0.3):
                self.step()
        except Exception as error:
            self.fault = error


class Entrant(Visitor):
    """Plays each round until its deadline, or with `stops_at` resigns after so many moves."""

    def __init__(self, doors, client, path, stops_at=None):
        super().__init__()
        self.doors, self.client, self.path, self.stops_at = doors, client, path, stops_at
        self.racers = {}

    def step(self):
        play = answer(self.client, "POST", f"{self.path}/plays")
        if play and play["round"] not in self.racers:
            for earlier in self.racers.values():
                earlier.leaving.set()
            self.racers[play["round"]] = racer = Racer(self.doors, play["id"], self.client.headers)
            racer.is_moving = False
            racer.start()
        for racer in self.racers.values():
            is_done = bool(self.stops_at) and racer.acknowledged >= self.stops_at
            racer.is_moving, racer.is_resigning = bool(racer.states) and not is_done, is_done


class Inviter(Visitor):
    """Invites again and again. Each invitation is accepted or cancelled in turn."""

    def __init__(self, sender, receiver):
        super().__init__()
        self.sender, self.receiver, self.outcomes = sender, receiver, {}

    def step(self):
        terms = {"to": self.receiver.player["name"], "game": GAME, "seed": SEED}
        if self.leaving.wait(2) or not (
            sent := answer(self.sender, "POST", "/invitations", **terms)
        ):
            return
        path = f"/invitations/{sent['id']}"
        if len(self.outcomes) % 2:
            if answer(self.sender, "DELETE", path):
                self.outcomes[sent["id"]] = ("cancelled", None)
        elif seat := answer(self.receiver, "POST", f"{path}/accept"):
            self.outcomes[sent["id"]] = ("accepted", seat["race"])


class Company:
    def __init__(self, servers, doors):
        self.server = servers[0]
        self.organiser, *players = (Client(servers[n % len(servers)]).as_guest() for n in range(4))
        plan = {"name": "Soak", "game": GAME, "length": "full", "seeds": [SEED] * ROUNDS}
        made = self.organiser.post("/tournaments", **plan, rounds=ROUNDS, time_limit=9, pause=5)
        self.path = f"/tournaments/{made['id']}"
        self.entrants = [
            Entrant(doors[n % len(doors) :] + doors, client, self.path, stops_at)
            for n, (client, stops_at) in enumerate(zip(players, (None, None, 12), strict=True))
        ]
        self.inviter = Inviter(Client(servers[0]).as_account(), Client(servers[-1]).as_account())

    def __enter__(self):
        for entrant in self.entrants:
            entrant.client.post(f"{self.path}/join")
        self.organiser.post(f"{self.path}/start")
        for visitor in (*self.entrants, self.inviter):
            visitor.start()
        return self

    def __exit__(self, *_):
        racers = [racer for entrant in self.entrants for racer in entrant.racers.values()]
        for each in (*self.entrants, self.inviter, *racers):
            each.leaving.set()

    def finish_and_check(self):
        """Gives the numbers of acknowledged moves, of scored rounds and of answered invitations."""
        self.inviter.leaving.set()
        self.inviter.join()
        with closing(Client(self.server)) as reader:
            wait_until(lambda: reader.get(self.path)["schedule"][0]["state"] == "finished", 60)
            answer(self.organiser, "DELETE", self.path)
            report = reader.get(self.path)
        self.__exit__()
        for entrant in self.entrants:
            entrant.join()
        assert [each.fault for each in (*self.entrants, self.inviter)] == [None] * 4

        finished = [each["number"] for each in report["schedule"] if each["state"] == "finished"]
        assert finished == list(range(1, len(finished) + 1))
        totals = dict.fromkeys((entrant.client.player["id"] for entrant in self.entrants), 0)
        for number in finished:
            field = self._field(report["id"], number)
            assert field, f"Round {number} was skipped unplayed."
            for player, order in field.items():
                totals[player] += 100 * sum(o >= order for o in field.values()) // len(field)
        assert {s["player"]["id"]: s["points"] for s in report["standings"]} == totals

        racers = [racer for entrant in self.entrants for racer in entrant.racers.values()]
        for racer in racers:
            stored = self.server.log_of(racer.play_id)
            assert (stored, racer.faults) == (racer.script[: len(stored)], [])
            assert len(stored) >= racer.acknowledged
        stored = self.server.sql("SELECT id, state, race_id FROM invitations_invitation")
        assert self.inviter.outcomes.items() <= {(key, tuple(rest)) for key, *rest in stored}
        return sum(r.acknowledged for r in racers), len(finished), len(self.inviter.outcomes)

    def _field(self, tournament_id, number):
        rows = self.server.sql(
            "SELECT player_id, -best_home, best_down, best_time_ms FROM plays_play p"
            " JOIN tournaments_round r ON r.deal_id = p.deal_id"
            " WHERE r.tournament_id = ? AND r.number = ? AND seq > 0",
            *(tournament_id, number),
        )
        return {player: order for player, *order in rows}
