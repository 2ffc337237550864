"""A site that is stopped in the middle of a round and a daily. `mid_race.py` says how to run it."""

from contextlib import closing

from tests.support.answers import holds
from tests.support.client import Client
from tests.support.services import wait_until
from tests.support.vectors import moves_of

GAME, WIN = "milligan-harp", moves_of()


def begin_everything(server):
    """Returns what `carry_on` needs to know."""
    ann, bob, cy = (Client(server).as_account(name) for name in ("Ann", "Bob", "Cyrus"))
    club = ann.post("/clubs", name="Club", zone="UTC", joining="open")["id"]

    def hold(rounds, *entrants):
        terms = {"game": GAME, "length": "full", "time_limit": 3600, "pause": 0, "club": club}
        seeds = ["vector-0"] * rounds
        made = ann.post("/tournaments", name="Night", rounds=rounds, seeds=seeds, **terms)
        for entrant in entrants:
            entrant.post(f"/clubs/{club}/join")
            entrant.post(f"/tournaments/{made['id']}/join")
        ann.post(f"/tournaments/{made['id']}/start")
        return f"/tournaments/{made['id']}"

    def play_round(path, number, *scores):
        wait_until(lambda: ann.get(path)["schedule"][number - 1]["state"] == "running")
        sockets = [who.open_play(who.post(f"{path}/plays")["id"]) for who, _ in scores]
        states = [s.play(WIN[:moves]) for s, (_, moves) in zip(sockets, scores, strict=True)]
        return sockets, states

    earlier = hold(1, ann, bob, cy)
    for socket in play_round(earlier, 1, (cy, 90), (bob, 60), (ann, 30))[0]:
        socket.resign()
    wait_until(lambda: ann.get(f"/clubs/{club}/league")["standings"])
    ann.post(f"/clubs/{club}/seasons")
    cy.call("DELETE", f"/clubs/{club}/join")

    night = hold(2, ann, bob)
    for socket in play_round(night, 1, (ann, 30), (bob, 60))[0]:
        socket.resign()
    (_, bobs), (state, _) = play_round(night, 2, (ann, 60), (bob, 20))
    bobs.resign()
    server.stock_pool("vector-0")
    daily = ann.attempt_daily()
    daily.play(WIN[:40])
    settled = [
        earlier,
        f"{earlier}/rounds/1",
        f"{night}/rounds/1",
        f"/clubs/{club}/league?season=1",
    ]
    return {
        "standings": {path: bob.get(path)["standings"] for path in settled},
        "night": night,
        "state": state,
        "daily": daily.play_id,
    }


def carry_on(server, facts):
    with closing(Client(server)) as ann:
        ann.log_in("Ann")
        for path, standings in facts["standings"].items():
            assert holds(ann.get(path)["standings"], standings), path
        socket = ann.open_play(facts["state"]["play"])
        state = socket.until("state")
        for key in ("seq", "view", "best", "undoable", "ended"):
            assert state[key] == facts["state"][key]
        socket.play(WIN[60:], 61)
        wait_until(lambda: ann.get(facts["night"])["state"] == "finished")
        table = ann.get(facts["night"])["standings"]
        assert [(row["player"]["name"], row["points"]) for row in table] == [
            ("Ann", 150),
            ("Bob", 150),
        ]
        assert ann.open_play(facts["daily"]).play(WIN[40:], 41)["status"] == "won"
        wait_until(lambda: "1,Ann,154" in ann.http.get(f"/points/{GAME}/all.csv").text)
    assert not server.tracebacks()
