"""Running a tournament in the test's own process, on a clock that the test moves."""

from django.test import Client
from django.utils import timezone

from games.contests.tournaments.models import find_tournament
from games.contests.tournaments.settling import settle
from games.core.plays.contests import CONTESTS
from games.core.plays.reading import find_play
from tests.support.inside import WIN, begin, make_moves, run_jobs


class Caller:
    """Calls the API as a player, or as nobody."""

    def __init__(self, player=None):
        self.player, self.http = player, Client()
        if player and player.username:
            self.http.force_login(player)
        elif player:
            session = self.http.session
            session["guest"] = player.id
            session.save()

    def request(self, method, path, **body):
        send = getattr(self.http, method.lower())
        if method == "GET":
            return send(f"/api/v1{path}")
        return send(f"/api/v1{path}", body or "", content_type="application/json")

    def call(self, method, path, **body):
        answer = self.request(method, path, **body)
        assert answer.status_code == 200, answer.content
        return answer.json()

    def refusal(self, method, path, **body):
        answer = self.request(method, path, **body)
        return answer.status_code, answer.json().get("code")


def plan(rounds=2, **fields):
    seeds = {"length": "full", "seeds": ["vector-0"] * rounds}
    return {"name": "Club night", "game": "milligan-harp", "rounds": rounds, **seeds, **fields}


class Night:
    def __init__(self, clock, organiser, *entrants, **fields):
        self.clock, self.organiser = clock, organiser
        self.id = organiser.call("POST", "/tournaments", **plan(**{"time_limit": 300, **fields}))[
            "id"
        ]
        self.path = f"/tournaments/{self.id}"
        for entrant in entrants:
            self.join(entrant)

    def join(self, entrant):
        return entrant.call("POST", f"{self.path}/join")

    def wait(self, seconds=0, *, in_an_outage=False):
        """Move the clock on, and do what housekeeping would."""
        self.clock(seconds=seconds)
        if in_an_outage:
            CONTESTS["tournament"].resume(timezone.now())
        for _ in range(3):
            settle(self.id, timezone.now())
        run_jobs("results")
        return self

    def start(self):
        self.organiser.call("POST", f"{self.path}/start")
        return self.wait(3)

    def open_board(self, entrant):
        return begin(find_play(entrant.call("POST", f"{self.path}/plays")["id"]))

    def play(self, entrant, moves, **how):
        return make_moves(self.open_board(entrant).id, WIN[:moves], **how)

    def play_round(self, *scores):
        """`scores` are pairs of an entrant and how many moves of the win they make."""
        self.start()
        plays = [self.play(entrant, moves) for entrant, moves in scores]
        self.wait(15)
        return plays

    def report(self):
        return Caller().call("GET", self.path)

    def table(self):
        return [(s["place"], s["player"]["name"], s["points"]) for s in self.report()["standings"]]

    def states(self):
        return [round.state for round in find_tournament(self.id).schedule()]
