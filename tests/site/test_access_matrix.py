"""Every route and socket, as a race's host, their rival, a stranger and nobody."""

import pytest

from harpsite.api import api
from harpsite.routing import sockets
from tests.support.client import begin_race

GAME = {"game": "milligan-harp", "seed": "1"}
RECORD = {**GAME, "format": 1, "moves": []}
LISTED = {"listed": False}
TOURNAMENT = {"name": "A", "game": "milligan-harp", "rounds": 1, "length": "full", "seeds": ["1"]}
ORGANISER_ONLY = "200 403 403 401"
OWN_LISTS = ("activity", "plays", "records", "follows", "blocks")

# In order, with the status for the owner, the rival, a stranger and an anonymous caller.
# They call last to first, so that the owner's success changes nothing for the others.
ROUTES = [
    ("POST", "/guests", None, "200 200 200 200"),
    ("POST", "/session", None, "403 403 403 403"),
    ("GET", "/me", None, "200 200 200 401"),
    ("PUT", "/me/listing", {"listed": True}, "200 200 200 401"),
    ("POST", "/me/bot", None, "403 403 403 401"),
    ("POST", "/plays", GAME, "200 200 200 401"),
    ("PUT", "/plays/{practice}/listing", LISTED, "200 403 403 401"),
    (
        "POST",
        "/offline-plays",
        {**GAME, "id": "a" * 16, "seed": "1", "moves": []},
        "200 200 200 401",
    ),
    ("POST", "/plays/{practice}/hint", None, "200 403 403 401"),
    ("POST", "/plays/{racing}/solution", None, "403 403 403 401"),
    ("POST", "/plays/{racing}/rewind", None, "403 403 403 401"),
    ("GET", "/plays/{racing}/ways-back", None, "200 403 403 401"),
    ("GET", "/plays/{racing}/recap", None, "409 403 403 401"),
    ("GET", "/ladder/{game}", None, "200 200 200 401"),
    ("PUT", "/races/{running}/pace", {"hurry": True}, "200 200 403 401"),
    ("GET", "/plays/{racing}/record", None, "403 403 403 403"),
    ("GET", "/plays/{racing}/replay", None, "403 403 403 403"),
    ("POST", "/plays/{racing}/review", None, "403 403 403 403"),
    ("POST", "/plays/{racing}/ghost", None, "403 403 403 401"),
    ("POST", "/races", GAME, "200 200 200 401"),
    ("GET", "/races/{running}", None, "200 200 200 200"),
    ("GET", "/races/{running}/replay", None, "403 403 403 403"),
    ("POST", "/races/{running}/join", None, "200 200 409 401"),
    ("POST", "/races/{running}/rematch", None, "409 409 403 401"),
    ("PUT", "/races/{waiting}/listing", LISTED, "200 403 403 401"),
    ("POST", "/races/{waiting}/bots", {"strength": "casual"}, "200 403 403 401"),
    ("POST", "/races/{waiting}/ready", None, "200 200 403 401"),
    ("DELETE", "/races/{waiting}/ready", None, "200 200 403 401"),
    ("POST", "/races/{waiting}/start", None, "409 403 403 401"),
    ("POST", "/races/{waiting}/seats", None, "200 403 403 401"),
    ("DELETE", "/races/{waiting}/seats/{owner}", None, "200 403 403 401"),
    ("POST", "/races/{running}/phrases", {"phrase": "hello"}, "409 409 403 401"),
    ("GET", "/players", None, "200 200 200 200"),
    ("GET", "/players/{name}", None, "200 200 200 200"),
    ("GET", "/ratings/{game}", None, "200 200 200 200"),
    *(("GET", f"/me/{own}", None, "200 200 200 401") for own in OWN_LISTS),
    ("PUT", "/me/preferences", {"shows_online": True}, "200 200 200 401"),
    ("PUT", "/me/follows/{name}", None, "403 403 403 401"),
    ("DELETE", "/me/follows/{name}", None, "403 403 403 401"),
    ("PUT", "/me/blocks/{name}", None, "403 403 403 401"),
    ("DELETE", "/me/blocks/{name}", None, "403 403 403 401"),
    ("POST", "/invitations", {**GAME, "to": "anyone"}, "403 403 403 401"),
    ("GET", "/invitations/{invitation}", None, "403 403 403 401"),
    ("POST", "/invitations/{invitation}/accept", None, "403 403 403 401"),
    ("POST", "/invitations/{invitation}/decline", None, "403 403 403 401"),
    ("DELETE", "/invitations/{invitation}", None, "403 403 403 401"),
    ("POST", "/reports", {"play": "none", "reason": "other"}, "404 404 404 401"),
    *(
        ("POST", f"/me/{news}/{{owner}}/seen", None, "200 200 200 401")
        for news in ("notices", "results")
    ),
    ("POST", "/me/decisions/{owner}/seen", None, "404 404 404 401"),
    ("GET", "/tournaments", None, "200 200 200 200"),
    ("POST", "/tournaments", TOURNAMENT, "200 200 200 401"),
    ("GET", "/tournaments/{tournament}", None, "200 200 200 200"),
    ("GET", "/tournaments/{tournament}/rounds/{one}", None, "200 200 200 200"),
    ("POST", "/tournaments/{tournament}/plays", None, "403 403 403 401"),
    ("POST", "/tournaments/{tournament}/join", None, "200 200 200 401"),
    ("DELETE", "/tournaments/{tournament}/join", None, "200 200 200 401"),
    ("PUT", "/tournaments/{tournament}", {"name": "B"}, ORGANISER_ONLY),
    ("PUT", "/tournaments/{tournament}/hold", {"held": True}, ORGANISER_ONLY),
    ("POST", "/tournaments/{tournament}/bots", {"strength": "casual"}, ORGANISER_ONLY),
    ("DELETE", "/tournaments/{tournament}/entrants/{owner}", None, ORGANISER_ONLY),
    ("POST", "/tournaments/{tournament}/start", None, ORGANISER_ONLY),
    ("POST", "/tournaments/{tournament}/finish", None, ORGANISER_ONLY),
    ("POST", "/tournaments/{tournament}/code", None, "200 200 200 200"),
    ("POST", "/races/{running}/code", None, "200 200 200 200"),
    ("GET", "/featured/{one}", None, "200 200 200 200"),
    ("DELETE", "/tournaments/{tournament}", None, ORGANISER_ONLY),
    ("POST", "/tournaments/{tournament}/again", None, ORGANISER_ONLY),
    ("GET", "/clubs", None, "200 200 200 200"),
    *(
        ("GET", f"/clubs/{{club}}{part}", None, "200 200 200 200")
        for part in ("", "/members", "/league", "/series")
    ),
    ("DELETE", "/clubs/{club}/join", None, "200 200 200 401"),
    *(
        (method, f"/clubs{part}", body, "403 403 403 401")
        for method, part, body in (
            ("POST", "", {"name": "A"}),
            ("PUT", "/{club}", {"name": "A"}),
            ("DELETE", "/{club}", None),
            ("POST", "/{club}/join", None),
            ("PUT", "/{club}/members/{name}", {"role": "barred"}),
            ("DELETE", "/{club}/members/{name}", None),
            ("POST", "/{club}/key", None),
            ("POST", "/{club}/seasons", None),
            ("POST", "/{club}/series", {**TOURNAMENT, "first": "2031-01-01T19:00"}),
            ("PUT", "/{club}/series/{owner}", {"name": "A", "first": "2031-01-01T19:00"}),
            ("DELETE", "/{club}/series/{owner}", None),
        )
    ),
    ("GET", "/races/{running}/courses", None, "200 200 403 401"),
    ("POST", "/queue/{running}", None, "404 404 404 401"),
    ("GET", "/me/alerts", None, "200 200 200 401"),
    ("PUT", "/me/alerts", {"turn": False}, "200 200 200 401"),
    ("PUT", "/me/push", {"endpoint": "x"}, "422 422 422 401"),
    ("DELETE", "/me/push", None, "200 200 200 401"),
    ("GET", "/lobby", None, "200 200 200 200"),
    ("POST", "/daily/{game}/plays", None, "200 200 200 401"),
    ("GET", "/daily/{game}/{day}", None, "200 200 200 200"),
    ("GET", "/daily/{game}/{day}/replay", None, "403 403 403 403"),
    ("POST", "/replays", RECORD, "200 200 200 200"),
    ("POST", "/reviews", {}, "422 422 422 422"),
    ("GET", "/reviews/{racing}", None, "404 404 404 404"),
]
SOCKETS = [
    ("/plays/{racing}", "open 4403 4403 4401"),
    ("/plays/{racing}/watch", "4403 4403 open open"),
    ("/races/{running}/watch", "4403 4403 open open"),
    ("/leaderboards/daily-{game}-{day}", "open open open open"),
    ("/daily/{one}{one}{one}{one}{one}/page", "4404 4404 4404 4404"),
    ("/me", "open open open 4401"),
    ("/tournaments/{tournament}", "open open open open"),
    ("/players/{name}/live", "open open open open"),
    ("/lobby", "open open open open"),
    ("/queue/{running}", "4404 4404 4404 4401"),
]


def shape(path):
    return "/".join("*" if "{" in part or "<" in part else part for part in path.split("/"))


def test_the_tables_leave_nothing_out():
    paths = api.get_openapi_schema()["paths"]
    served = {(m.upper(), shape(p.removeprefix("/api/v1"))) for p in paths for m in paths[p]}
    assert {(method, shape(path)) for method, path, *_ in ROUTES} == served
    routed = {shape(str(route.pattern).removeprefix("ws/v1")) for route in sockets.routes[:-1]}
    assert {shape(path) for path, _ in SOCKETS} == routed


def outcome(socket):
    try:
        socket.next()
    except Exception as closed:
        return str(closed.rcvd.code)
    return "open"


@pytest.mark.timeout(240)
@pytest.mark.both_backends
def test_each_caller_gets_only_what_is_theirs(server, guest, visitor, account):
    owner, rival, *_ = callers = [guest(), guest(), guest(), visitor()]
    server.stock_pool("vector-2")
    running, racing, _ = begin_race(owner, rival, seed=None, boards="open")
    waiting = owner.post("/races", **GAME, seats=4)
    rival.sit(waiting)
    server.stock_pool("vector-3")
    member, name = account(), account().player["name"]
    ids = {
        "name": name,
        "one": 1,
        "tournament": owner.post("/tournaments", **TOURNAMENT)["id"],
        "club": member.post("/clubs", name="A")["id"],
        "invitation": member.post("/invitations", to=name, **GAME)["id"],
        "practice": owner.practise().play_id,
        "racing": racing.play_id,
        "running": running["id"],
        "waiting": waiting["id"],
        "owner": owner.player["id"],
        "game": GAME["game"],
        "day": owner.post(f"/daily/{GAME['game']}/plays")["day"],
    }
    for method, path, body, expected in ROUTES:
        answers = [c.request(method, path.format(**ids), **body or {}) for c in callers[::-1]]
        assert " ".join(str(a.status_code) for a in answers[::-1]) == expected, (method, path)
    for path, expected in SOCKETS:
        assert " ".join(outcome(c.socket(path.format(**ids))) for c in callers) == expected, path
