"""Mutants of valid requests, on a site that has real plays and races for them to reach."""

import json
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from secrets import token_hex
from urllib.parse import quote

from tests.fuzzing.mutations import Mutator
from tests.support.client import PASSWORD, begin_race
from tests.support.vectors import moves_of

GAME, WIN = "milligan-harp", moves_of()
RECORD = {"format": 1, "game": GAME, "seed": "vector-0", "moves": WIN}
TERMS = {"game": GAME, "seats": 3, "time_limit": 60, "undo": False, "boards": "veiled"}
LISTED = {"listed": True}
SOON = f"{datetime.now(UTC) + timedelta(3):%F}T19:00"
CLUB = {"name": "Zoë's club", "description": "Fridays", "zone": "Europe/Berlin", "joining": "open"}
PLAN = {
    **{"name": "Club night", "description": "Bring a phone", "game": GAME, "length": "full"},
    **{"rounds": 2, "time_limit": 60, "pause": 10, "safe_undo": True, "listed": False},
}
OFFLINE = {"id": "{key}", "game": GAME, "seed": "vector-0"}
SEEDS = {"seeds": ["1", "2"]}

# Each is valid for the owner, in this order. The solver's help is left to test_schema.py.
REQUESTS = [
    ("POST", "/guests", {"name": "Zoë"}),
    ("PUT", "/me/listing", LISTED),
    ("POST", "/plays", {"game": GAME, "seed": "vector-0", "moves": WIN[:20], "resume": False}),
    ("POST", "/plays", {"game": GAME, "difficulty": "easy", "resume": True}),
    ("POST", "/offline-plays", {**OFFLINE, "moves": WIN[:20], "times_ms": list(range(20))}),
    ("POST", "/offline-plays", {**OFFLINE, "moves": WIN[:30], "opening": 0, "stopped": True}),
    ("PUT", "/me/push", {"endpoint": "that of the stand-in"}),
    ("PUT", "/me/alerts", {"turn": True, "result": True, "by_mail": False}),
    ("POST", "/races", {**TERMS, "seed": "1", "start": "any_time", "open_for": 60}),
    ("POST", "/races/{turn}/join", None),
    ("POST", "/races/{turn}/ready", None),
    ("GET", "/races/{turn}/courses", None),
    ("POST", "/me/results/{finished}/seen", None),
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
    ("PUT", "/me/preferences", {"invitations_from": "anyone", "shows_online": True}),
    ("GET", "/me/plays?page={one}", None),
    ("GET", "/players?q={name}", None),
    ("DELETE", "/me/push", None),
    ("PUT", "/me/blocks/{name}", None),
    ("DELETE", "/me/blocks/{name}", None),
    ("PUT", "/me/follows/{name}", None),
    ("POST", "/invitations", {"to": "{name}", "game": GAME, "seed": "1", "idle_limit": 60}),
    ("GET", "/invitations/{invitation}", None),
    ("POST", "/invitations/{invitation}/accept", None),
    ("POST", "/races/{finished}/phrases", {"phrase": "good_game"}),
    ("GET", "/plays/{won}/recap", None),
    ("POST", "/reports", {"player": "{name}", "reason": "name", "note": "Rude"}),
    ("POST", "/tournaments", {**PLAN, **SEEDS, "starts_at": f"{SOON}+01:00", "club": "{club}"}),
    ("POST", "/tournaments/{tournament}/join", None),
    ("PUT", "/tournaments/{tournament}", {"name": "B", "starts_at": f"{SOON}+01:00"}),
    ("PUT", "/tournaments/{tournament}/hold", {"held": False}),
    ("POST", "/tournaments/{tournament}/start", None),
    ("POST", "/tournaments/{tournament}/plays", None),
    ("GET", "/tournaments/{tournament}?page={one}", None),
    ("GET", "/tournaments/{tournament}/rounds/{one}", None),
    ("DELETE", "/tournaments/{tournament}/entrants/{rival}", None),
    ("DELETE", "/tournaments/{tournament}", None),
    ("POST", "/clubs", CLUB),
    ("PUT", "/clubs/{club}", CLUB),
    ("PUT", "/clubs/{club}/members/{name}", {"role": "organiser"}),
    ("POST", "/clubs/{club}/series", {**PLAN, "first": SOON, "every_days": 7}),
    ("POST", "/clubs/{club}/seasons", None),
    ("GET", "/clubs/{club}/league?season={one}", None),
]
PAGES = [
    "/play/{game}/{seed}",
    "/play/{game}?difficulty={grade}",
    "/plays/{won}/replay",
    "/plays/{won}/challenge",
    "/races/{finished}",
    "/races/{waiting}/qr.svg",
    "/races/{finished}/preview.png",
    "/races/{turn}",
    "/daily/{game}?result={won}",
    "/daily/{game}/{day}?page={one}",
    "/daily/{game}/{day}.csv",
    "/daily/{game}/archive?page={one}",
    "/points/{game}/{span}/{day}?page={one}",
    "/ratings/{game}?page={one}",
    "/players/{name}?page={one}",
    "/players/{name}/overlay",
    "/players/{name}/invite",
    "/people?q={name}",
    "/learn/{game}",
    "/tournaments/new?club={club}",
    "/tournaments/{tournament}?page={one}",
    "/tournaments/{tournament}.csv",
    "/tournaments/{tournament}/projector",
    "/clubs/{club}?key={seed}",
    "/clubs/{club}/calendar.ics",
    "/clubs/{club}/league/{one}?page={one}",
    "/clubs/{club}/daily/{game}",
]
FORMS = [
    ("/accounts/", {"label": "My bot"}),
    ("/accounts/login/", {"login": "Nobody", "password": PASSWORD, "next": "/daily"}),
    ("/accounts/signup/", {"username": "Zoë", "email": "z@harp.example", "password1": "short"}),
]
SOCKETS = [
    *("/me", "/lobby", "/tournaments/{tournament}", "/players/{name}/live"),
    *("/races/{finished}/watch", "/plays/{won}/watch", "/leaderboards/daily-{game}-{day}"),
]


class Site:
    """A server with an owner, a rival, a finished race and the ids that requests are made of."""

    def __init__(self, visitor, seed="requests", push=None):
        """`visitor` makes an anonymous client. Sending the requests needs the site's `push`."""
        self.push = push
        self.mutator, self.served, self.mutants = Mutator(seed), Counter(), Counter()
        self.owner, self.rival = visitor().as_account(), visitor().as_account()
        self.callers = [self.owner, self.rival, visitor().as_guest(), visitor()]
        finished, winner, loser = begin_race(self.owner, self.rival)
        winner.play(WIN)
        loser.until("race", state="finished")
        self.parts = {
            "game": GAME,
            "seed": "vector-0",
            "grade": "easy",
            "span": "week",
            "one": 1,
            "name": self.rival.player["name"],
            "rival": self.rival.player["id"],
            "practice": self.owner.practise().play_id,
            "won": winner.play_id,
            "finished": finished["id"],
            "day": self.owner.post(f"/daily/{GAME}/plays")["day"],
        }
        self.races = {finished["id"]}
        self.renew()

    def renew(self):
        """Makes again what the requests use up."""
        owner, rival = self.owner, self.rival
        owner.call("DELETE", f"/me/blocks/{rival.player['name']}")
        made = {
            "waiting": owner.post("/races", game=GAME, seed="1", seats=4),
            "turn": owner.post("/races", game=GAME, seed="1", start="any_time"),
            "key": {"id": token_hex(12)},
            "tournament": owner.post("/tournaments", **PLAN, **SEEDS),
            "club": owner.post("/clubs", **CLUB),
        }
        self.parts |= {name: answer["id"] for name, answer in made.items()}
        self.races |= {self.parts["waiting"], self.parts["turn"]}
        for path in ("/races/{waiting}", "/tournaments/{tournament}", "/clubs/{club}"):
            rival.post(f"{self.address(path)}/join")

    def send_every_request(self, schema):
        """Sends mutants of each request and then the request itself, and checks each answer."""
        for method, path, body in REQUESTS:
            if path == "/invitations/{invitation}":
                terms = {"to": self.owner.player["name"], "game": GAME, "seed": "2"}
                self.parts["invitation"] = self.rival.post("/invitations", **terms)["id"]
            if (method, path) == ("PUT", "/me/push"):
                body = self.push.subscription("owner")
            if path == "/races/{turn}/courses":
                self.finish_turn()
            for mutate in [True] * (3 if body else 1) + [False]:
                answer = self.send(method, path, body, mutate=mutate)
                code = check_answer(schema, answer)
                self.served[method, path] += not code
                self.mutants[code or f"{method} {path}"] += mutate
                if not code and path.endswith(("/races", "/ghost", "/rematch", "/accept")):
                    self.races.add(answer.json().get("race") or answer.json()["id"])
                if not code and path == "/races":
                    check_terms(answer)
                if not code and path in ("/tournaments", "/clubs"):
                    # A player may have only so many.
                    self.owner.request("DELETE", f"{path}/{answer.json()['id']}")
        self.renew()

    def finish_turn(self):
        """A running clock would hold up the owner's other games. The log is packed soon after."""
        path = self.address("/races/{turn}")
        socket = self.owner.open_play(self.owner.post(f"{path}/join")["play"])
        socket.until("state")
        socket.play(["s"])
        socket.resign()

    def open_changed_page(self, path):
        answer = self.owner.http.get(self.address(path, mutate=True))
        assert answer.status_code < 500, answer.url
        return answer.status_code

    def submit_changed_form(self, path, fields):
        name = self.mutator.choice(list(fields))
        value = str(self.mutator.value(fields[name])).encode(errors="replace").decode()
        caller = self.owner if path == "/accounts/" else self.callers[-1]
        answer = caller.submit(path, **{**fields, name: value})
        assert answer.status_code < 500, (path, name, value)
        return answer.status_code

    def address(self, path, *, mutate=False):
        """With `mutate`, one part is changed a little, or is the id of something else."""
        parts, mutator = dict(self.parts), self.mutator
        if mutate:
            name = mutator.choice(re.findall(r"{(\w+)}", path))
            other = parts[mutator.choice(["practice", "won", "finished", "waiting", "club"])]
            parts[name] = other if mutator.random() < 0.3 else mutator.value(parts[name])
        quoted = {k: quote(str(v), safe="", errors="surrogatepass") for k, v in parts.items()}
        return path.format(**quoted)

    def send(self, method, path, body, *, mutate):
        """A mutant differs in one of three things: its body, its address or its caller."""
        ways = ["caller", *["address"] * ("{" in path), *["body"] * 6 * bool(body)]
        way = self.mutator.choice(ways) if mutate else None
        caller = self.mutator.choice(self.callers[1:]) if way == "caller" else self.owner
        body = body and {
            k: v.format(**self.parts) if type(v) is str else v for k, v in body.items()
        }
        content = self.mutator.json(body) if way == "body" else body and json.dumps(body)
        address = f"/api/v1{self.address(path, mutate=way == 'address')}"
        headers = caller.headers or {"X-CSRFToken": caller.http.cookies.get("csrftoken", "")}
        return caller.http.request(method, address, content=content, headers=headers)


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
