"""Tournaments on a running site, as programs take part in them."""

import pytest

from tests.support.services import wait_until
from tests.support.tournaments import plan
from tests.support.vectors import moves_of

WIN = moves_of()


def make(organiser, *entrants, **fields):
    path = f"/tournaments/{organiser.post('/tournaments', **plan(**fields))['id']}"
    for entrant in entrants:
        entrant.post(f"{path}/join")
    return path


@pytest.mark.both_backends
def test_two_programs_play_a_round_while_a_spectator_sees_no_face(guest, visitor):
    organiser, ann, bob = guest(), guest("Ann"), guest("Bob")
    path = make(organiser, ann, bob, rounds=1)
    feed = ann.socket(path)
    assert feed.until("entry")["play"] is None
    assert ann.request("POST", f"{path}/plays").json()["code"] == "not_running"
    organiser.post(f"{path}/start")
    anns = ann.open_play(feed.until("entry", where=lambda entry: entry["play"])["play"])
    assert ann.post(f"{path}/plays") == {"id": anns.play_id, "round": 1}
    anns.move(1, WIN[0])
    assert anns.next()["code"] == "not_running"

    dealt = anns.until("state", seq=0)
    assert dealt["deadline"] == feed.until("tournament", state="running")["schedule"][0]["deadline"]
    bobs = bob.open_play(bob.post(f"{path}/plays")["id"])
    bobs.until("state", seq=0)
    anns.play(WIN[:30]), bobs.play(WIN[:60])
    assert feed.until("entry", round_place=2)["field"] == 2
    watching = visitor().socket(f"/plays/{anns.play_id}/watch")
    watching.until("progress", seq=30)
    assert "state" not in {frame["type"] for frame in watching.drain()}

    anns.resign(), bobs.resign()
    assert feed.until("tournament", state="finished")["schedule"][0]["seed"] == "vector-0"
    *_, standings = (frame for frame in feed.heard if frame["type"] == "standings")
    assert [(s["player"]["name"], s["points"]) for s in standings["leaders"]] == [
        ("Bob", 100),
        ("Ann", 50),
    ]
    assert {frame["play"] for frame in anns.drain() if "play" in frame} == {anns.play_id}


def test_open_boards_wait_for_your_own_finish_and_nobody_waits_for_a_bot(in_process, guest):
    organiser, ann, bob = guest(), guest("Ann"), guest("Bob")
    path = make(organiser, ann, bob, rounds=1, boards="open")
    organiser.post(f"{path}/bots", strength="casual")
    organiser.post(f"{path}/start")
    in_process.wait(3)
    anns, bobs = (each.open_play(each.post(f"{path}/plays")["id"]) for each in (ann, bob))
    for socket in (anns, bobs):
        socket.until("state")
    assert ann.socket(f"/plays/{bobs.play_id}/watch").close_code() == 4403
    anns.resign()
    assert "??" not in str(ann.socket(f"/plays/{bobs.play_id}/watch").until("state"))
    bobs.resign()
    in_process.wait(20)
    assert ann.get(path)["state"] == "finished"
    winner = ann.get(path)["standings"][0]
    assert (winner["player"]["bot"], winner["points"]) == (True, 100)


def test_the_leaders_drop_an_entrant_who_is_removed_in_mid_round(in_process, guest, visitor):
    organiser, ann, bob = guest(), guest("Ann"), guest("Bob")
    path = make(organiser, ann, bob, rounds=1)
    organiser.post(f"{path}/start")
    in_process.wait(3)
    for entrant, moves in ((ann, 30), (bob, 60)):
        socket = entrant.open_play(entrant.post(f"{path}/plays")["id"])
        socket.until("state")
        socket.play(WIN[:moves])
    feed = visitor().socket(path)

    def leaders():
        return [(row["place"], row["player"]["name"]) for row in feed.until("leaders")["leaders"]]

    assert leaders() == [(1, "Bob"), (2, "Ann")]
    organiser.call("DELETE", f"{path}/entrants/{bob.player['id']}")
    in_process.wait(1)
    assert leaders() == [(1, "Ann")]
    assert ann.get(path)["schedule"][0]["state"] == "running"


def test_killing_the_server_in_a_round_and_in_a_pause_scores_each_round_once(start_server, guest):
    server = start_server()
    organiser, ann = guest(on=server), guest(on=server)
    path = make(organiser, ann, time_limit=5, pause=0)
    organiser.post(f"{path}/start")
    socket = ann.open_play(ann.post(f"{path}/plays")["id"])
    socket.until("state")
    socket.play(WIN[:30])
    for awaited in ("countdown", "running"):
        server.kill()
        server.start()
        wait_until(lambda: ann.get(path)["schedule"][1]["state"] == awaited)  # noqa: B023
    assert len(ann.get(f"/plays/{socket.play_id}/record")["moves"]) == 30
    socket = ann.open_play(ann.post(f"{path}/plays")["id"])
    socket.until("state")
    socket.play(WIN[:9]), socket.resign()
    wait_until(lambda: ann.get(path)["state"] == "finished")
    assert (ann.get(path)["own"]["points"], server.tracebacks()) == (200, "")
