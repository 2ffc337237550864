"""Mutants of valid requests, on a site that has real plays and races for them to reach."""

import json
import re
from collections import Counter
from urllib.parse import quote

import pytest
import schemathesis

from tests.fuzzing.mutations import Mutator
from tests.fuzzing.pool import fill_pool
from tests.support.client import begin_race
from tests.support.sites import POSTGRES
from tests.support.vectors import moves_of

GAME, WIN = "milligan-harp", moves_of()
RECORD = {"format": 1, "game": GAME, "seed": "vector-0", "moves": WIN}
TERMS = {"game": GAME, "seats": 3, "time_limit": 60, "undo": False, "boards": "veiled"}
LISTED = {"listed": True}
ROUNDS = 10

# Hundreds of requests can take minutes on a loaded machine. The limit is only there to end a hang.
pytestmark = pytest.mark.timeout(900)

# Each is valid for the owner, in this order. The solver's help is left to test_schema.py.
REQUESTS = [
    ("POST", "/guests", {"name": "Zoë"}),
    ("PUT", "/me/listing", LISTED),
    ("POST", "/plays", {"game": GAME, "seed": "vector-0", "moves": WIN[:20], "resume": False}),
    ("POST", "/plays", {"game": GAME, "difficulty": "easy", "resume": True}),
    ("PUT", "/plays/{practice}/listing", LISTED),
    ("GET", "/plays/{won}/record", None),
    ("GET", "/plays/{won}/replay", None),
    ("POST", "/plays/{won}/review", None),
    ("POST", "/plays/{won}/ghost", None),
    ("POST", "/races", {**TERMS, "seed": 42, "listed": True}),
    ("POST", "/races", {**TERMS, "difficulty": "hard"}),
    ("PUT", "/races/{waiting}/listing", LISTED),
    ("POST", "/races/{waiting}/seats", None),
    ("POST", "/races/{waiting}/join", None),
    ("POST", "/races/{waiting}/bots", {"strength": "casual"}),
    ("DELETE", "/races/{waiting}/seats/{rival}", None),
    ("POST", "/races/{waiting}/ready", None),
    ("DELETE", "/races/{waiting}/ready", None),
    ("POST", "/races/{waiting}/start", None),
    ("GET", "/races/{finished}", None),
    ("GET", "/races/{finished}/replay", None),
    ("POST", "/races/{finished}/rematch", None),
    ("POST", "/daily/{game}/plays", None),
    ("GET", "/daily/{game}/{day}?page={one}", None),
    ("POST", "/replays?number={one}", RECORD),
]
PAGES = [
    "/play/{game}/{seed}",
    "/play/{game}?difficulty={grade}",
    "/plays/{won}/replay",
    "/plays/{won}/challenge",
    "/races/{finished}",
    "/races/{waiting}/qr.svg",
    "/daily/{game}/{day}?page={one}",
    "/daily/{game}/{day}.csv",
    "/daily/{game}/archive?page={one}",
    "/points/{game}/{span}/{day}?page={one}",
    "/ratings/{game}?page={one}",
    "/players/{name}?page={one}",
]


class Site:
    """A server with an owner, a rival, a finished race and the ids that requests are made of."""

    def __init__(self, server, guest, visitor, account):
        self.mutator = Mutator("requests")
        self.owner, self.rival = guest(on=server), guest(on=server)
        self.callers = [self.owner, self.rival, guest(on=server), visitor(server)]
        finished, winner, loser = begin_race(self.owner, self.rival)
        winner.play(WIN)
        loser.until("race", state="finished")
        self.parts = {
            "game": GAME,
            "seed": "vector-0",
            "grade": "easy",
            "span": "week",
            "one": 1,
            "name": account("Fuzzed", on=server).player["name"],
            "rival": self.rival.player["id"],
            "practice": self.owner.practise().play_id,
            "won": winner.play_id,
            "finished": finished["id"],
            "day": self.owner.post(f"/daily/{GAME}/plays")["day"],
        }
        self.open_a_race()

    def open_a_race(self):
        self.parts["waiting"] = self.owner.post("/races", game=GAME, seed="1", seats=4)["id"]
        self.rival.post(f"/races/{self.parts['waiting']}/join")

    def address(self, path, *, mutate=False):
        """With `mutate`, one part is changed a little, or is the id of something else."""
        parts, mutator = dict(self.parts), self.mutator
        if mutate:
            name = mutator.choice(re.findall(r"{(\w+)}", path))
            other = parts[mutator.choice(["practice", "won", "finished", "waiting"])]
            parts[name] = other if mutator.random() < 0.3 else mutator.value(parts[name])
        quoted = {k: quote(str(v), safe="", errors="surrogatepass") for k, v in parts.items()}
        return path.format(**quoted)

    def send(self, method, path, body, *, mutate):
        """A mutant differs in one of three things: its body, its address or its caller."""
        ways = ["caller", *["address"] * ("{" in path), *["body"] * 6 * bool(body)]
        way = self.mutator.choice(ways) if mutate else None
        caller = self.mutator.choice(self.callers[1:]) if way == "caller" else self.owner
        content = self.mutator.json(body) if way == "body" else body and json.dumps(body)
        address = f"/api/v1{self.address(path, mutate=way == 'address')}"
        return caller.http.request(method, address, content=content, headers=caller.headers)


@pytest.fixture
def site_on(guest, visitor, account):
    return lambda server: Site(server, guest, visitor, account)


def check_answer(schema, answer):
    """Gives the code of a refusal, or None. Any other answer must fit the API's own schema."""
    request = answer.request
    sent = request.method, request.url, request.content, answer.text[:300]
    assert answer.status_code == 200 or 400 <= answer.status_code < 500, sent
    if answer.status_code != 200:
        assert answer.json()["message"], sent
        return answer.json()["code"]
    schema.find_operation_by_path(request.method, request.url.path).validate_response(answer)
    return None


def check_terms(answer):
    """A race that was made is the race that was asked for."""
    asked, race = json.loads(answer.request.content), answer.json()
    given = {term: asked[term] for term in TERMS if asked.get(term) is not None}
    assert {term: race[term] for term in given} == given


@pytest.mark.one_backend
def test_a_changed_request_is_served_as_asked_or_refused(start_server, site_on):
    fill_pool(server := start_server(HARP_RATE_LIMITS="off"))
    site = site_on(server)
    schema = schemathesis.openapi.from_dict(site.owner.get("/openapi.json"))
    served, mutants, races = Counter(), Counter(), {site.parts["finished"]}
    for _ in range(ROUNDS):
        races.add(site.parts["waiting"])
        for method, path, body in REQUESTS:
            for mutate in [True] * (3 if body else 1) + [False]:
                answer = site.send(method, path, body, mutate=mutate)
                code = check_answer(schema, answer)
                served[method, path] += not code
                mutants[code or f"{method} {path}"] += mutate
                if not code and path.endswith(("/races", "/ghost", "/rematch")):
                    races.add(answer.json()["id"])
                if not code and path == "/races":
                    check_terms(answer)
        site.open_a_race()

    assert [request for request, count in served.items() if not count] == []
    assert min(mutants[f"POST /{made}"] for made in ("guests", "plays", "races")) >= 5, mutants
    deep = {"invalid", "bad_record", "not_found", "not_yours", "not_seated", "unauthenticated"}
    assert deep <= set(+mutants), mutants
    # A request that was refused has left no race behind.
    stored = {race for (race,) in server.sql("SELECT id FROM races_race")}
    assert stored == {*races, site.parts["waiting"]}
    assert not server.tracebacks()


@pytest.mark.one_backend
@pytest.mark.postgres
@pytest.mark.parametrize("backend", [POSTGRES])
def test_a_changed_address_shows_a_page_or_is_not_found(server, site_on):
    server.stock_pool("vector-3")  # For the daily.
    site, statuses = site_on(server), Counter()
    for path in PAGES:
        assert site.owner.http.get(site.address(path), follow_redirects=True).is_success, path
        for _ in range(12):
            answer = site.owner.http.get(site.address(path, mutate=True))
            assert answer.status_code < 500, answer.url
            statuses[answer.status_code] += 1
    assert min(statuses[200], statuses[404]) >= 10, statuses
    assert not server.tracebacks()
