"""Races through the public API and its sockets."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from hashlib import sha256

import pytest

from games.engine import Record
from tests.support.client import begin_race
from tests.support.services import wait_until
from tests.support.vectors import moves_of, vector

WIN = moves_of()


def summary(race):
    return [(row["place"], row["player"]["name"], row["home"]) for row in race["standings"]]


def test_from_the_invitation_to_the_result(in_process, guest, visitor):
    ann, bob = guest("Ann"), guest("Bob")
    race = ann.post("/races", game="milligan-harp", seed="vector-0")
    path = f"/races/{race['id']}"
    assert (race["state"], race["time_limit"], race["seats"]) == ("waiting", 600, 2)
    anns, watcher = ann.sit(race), visitor().socket(f"{path}/watch")
    anns.until("race")
    bobs = bob.sit(race)
    anns.until("race", lambda frame: len(frame["racers"]) == 2)

    assert ann.post(f"{path}/ready")["state"] == "waiting"
    anns.move(1, "s")
    assert anns.until("error")["code"] == "not_running"
    counting = bob.post(f"{path}/ready")
    assert counting["state"] == "countdown"
    in_process.wait(2)
    assert ann.get(path)["state"] == "countdown"
    in_process.wait(1)

    for socket in (anns, bobs, watcher):
        assert socket.until("state")["view"] == vector()["expect"]["first_view"]
        assert [f["state"] for f in socket.heard if f["type"] == "race"][-1] == "running"
    anns.send(type="ping")
    now = anns.until("pong")["now"]
    assert datetime.fromisoformat(now) >= datetime.fromisoformat(counting["starts_at"])

    played = bobs.play(WIN[:9])
    assert anns.until("progress", seq=9)["home"] == 2
    assert watcher.until("state", seq=9) == played

    anns.play(WIN)
    bobs.until("race", state="finished")
    bobs.move(10, WIN[9])
    assert bobs.until("error")["code"] == "not_running"
    for socket in (anns, watcher):
        result = socket.until("race", state="finished")
        assert summary(result) == [(1, "Ann", 104), (2, "Bob", 2)]
    assert {f["play"] for f in anns.drain() if f["type"] == "state"} == {anns.play_id}
    assert [f["end_reason"] for f in bobs.drain() if f["type"] == "state"][-1] == "overtaken"


def test_a_secret_seed_stays_in_until_nobody_can_play(guest, visitor, server):
    ann, bob, stranger = guest(), guest(), visitor()
    race, anns, bobs = begin_race(ann, bob, game="endless-harp-open", seed=None)
    path = f"/races/{race['id']}"
    watcher = stranger.socket(f"{path}/watch")
    anns.play(["s"])
    anns.send(type="resign")
    anns.until("state", ended=True)

    refused = [client.request("GET", f"/plays/{anns.play_id}/record") for client in (ann, stranger)]
    assert [answer.status_code for answer in refused] == [403, 403]
    told = [race, ann.get(path), ann.http.get(path).text, *(answer.text for answer in refused)]
    told = json.dumps([told, anns.drain(), bobs.drain(), watcher.drain()])

    bobs.send(type="resign")
    seed = bobs.until("race", state="finished")["seed"]
    assert len(seed) == 32
    assert seed not in told + server.log.read_text()
    assert sha256(f"commit:{seed}".encode()).hexdigest() == race["commitment"]
    record = Record.from_json(stranger.get(f"/plays/{anns.play_id}/record"))
    assert (record.seed, record.replay().view().stock) == (seed, 46)


@pytest.mark.both_backends
def test_undo_never_costs_score_and_the_earlier_wins_a_tie(guest):
    race, anns, bobs, cats = begin_race(guest("Ann"), guest("Bob"), guest("Cat"))
    bobs.play([*WIN[:7], "u", "u"])
    anns.play(WIN[:7])
    for socket in (anns, bobs, cats):
        socket.send(type="resign")
    result = cats.until("race", id=race["id"], state="finished")
    assert summary(result) == [(1, "Bob", 1), (2, "Ann", 1), (3, "Cat", 0)]
    assert [row["moves"] for row in result["standings"]] == [9, 7, 0]


@pytest.mark.both_backends
def test_a_race_of_three_goes_on_until_all_but_one_have_won(guest):
    ann = guest("Ann")
    race, anns, bobs, _ = begin_race(ann, guest("Bob"), guest("Cat"))
    bobs.play(WIN)
    assert ann.get(f"/races/{race['id']}")["state"] == "running"
    anns.play(WIN)
    result = ann.get(f"/races/{race['id']}")
    assert (result["state"], summary(result)) == (
        "finished",
        [(1, "Bob", 104), (2, "Ann", 104), (3, "Cat", 0)],
    )


def test_without_undo_a_lost_play_ends(guest):
    _, anns, _ = begin_race(guest(), guest(), seed="vector-end-0", undo=False)
    moves = moves_of(seed="vector-end-0")
    anns.play(moves[:1])
    anns.move(2, "u")
    assert anns.until("error")["message"] == "Undo is off in this game."
    lost = anns.play(moves[1:], first_seq=2)
    assert (lost["status"], lost["ended"], lost["end_reason"]) == ("lost", True, "lost")


def test_a_racer_may_watch_only_once_they_have_stopped(guest):
    ann = guest()
    race, anns, bobs = begin_race(ann, guest())
    for path in (f"/races/{race['id']}/watch", f"/plays/{bobs.play_id}/watch"):
        refused = ann.socket(path)
        assert (refused.close_code(), refused.heard) == (4403, [])
    anns.send(type="resign")
    anns.until("state", ended=True)
    assert ann.socket(f"/races/{race['id']}/watch").until("state", play=bobs.play_id)


@pytest.mark.both_backends
def test_a_spectator_who_takes_a_seat_stops_watching(guest):
    bob = guest()
    race = guest().post("/races", game="milligan-harp", seed="1")
    watching = bob.socket(f"/races/{race['id']}/watch")
    watching.until("race")
    bob.sit(race)
    assert watching.close_code() == 4403


@pytest.mark.both_backends
def test_a_rush_for_the_last_seat_seats_one(guest):
    race = guest().post("/races", game="endless-harp", seed="1")
    rivals = [guest() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda c: c.request("POST", f"/races/{race['id']}/join"), rivals))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert race["time_limit"] == 900


@pytest.mark.both_backends
def test_both_double_clicking_rematch_makes_one_new_race(guest, visitor, server):
    server.stock_pool("vector-1")
    ann, bob = guest("Ann"), guest("Bob")
    race, anns, _ = begin_race(ann, bob, time_limit=77)
    path = f"/races/{race['id']}"
    assert ann.request("POST", f"{path}/rematch").status_code == 409
    watcher = visitor().socket(f"{path}/watch")
    anns.play(WIN)
    assert guest().request("POST", f"{path}/rematch").status_code == 403

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda racer: racer.post(f"{path}/rematch"), [ann, bob, ann, bob]))
    [rematch_id] = {answer["id"] for answer in answers}
    rematch = ann.get(f"/races/{rematch_id}")
    assert rematch["state"] in ("countdown", "running")
    assert (rematch["round"], rematch["time_limit"], rematch["seed"]) == (2, 77, None)
    assert rematch["commitment"] != race["commitment"]
    assert {r["player"]["name"]: r["wins"] for r in rematch["series"]} == {"Ann": 1, "Bob": 0}
    assert watcher.until("race", rematch=rematch_id)


def test_moves_and_the_deadline_survive_a_kill_with_nobody_connected(guest, start_server):
    server = start_server()
    ann = guest("Ann", on=server)
    slow, anns, _ = begin_race(ann, guest("Bob", on=server))
    quick, _, cats = begin_race(ann, guest("Cat", on=server), time_limit=5)
    acknowledged = anns.play(WIN[:20])
    cats.play(WIN[:7])
    server.kill()
    server.start()

    stored = "SELECT state FROM races_race WHERE id = ?"
    wait_until(lambda: server.sql(stored, quick["id"]) == [("finished",)])
    result = ann.get(f"/races/{quick['id']}")
    assert summary(result) == [(1, "Cat", 1), (2, "Ann", 0)]
    assert result["finished_at"] == result["ends_at"]

    again = ann.sit(slow)
    assert again.until("state") == acknowledged
    assert again.play(WIN[20:], first_seq=21)["status"] == "won"


def test_a_racer_who_leaves_is_stopped_only_after_a_visible_wait(in_process, guest, settings):
    settings.AWAY_SECONDS = 10
    ann, bob = guest("Ann"), guest("Bob")
    race, anns, bobs = begin_race(ann, bob)
    second_tab = ann.sit(race)
    second_tab.until("state")
    second_tab.close()
    bobs.play(WIN[:7])
    bobs.close()

    in_process.wait(1)
    away = anns.until("race", lambda frame: frame["racers"][1]["stops_at"])
    assert [(r["away"], r["end_reason"]) for r in away["racers"]] == [(False, None), (True, None)]
    in_process.wait(9)
    assert ann.get(f"/races/{race['id']}")["racers"][1]["end_reason"] is None
    in_process.wait(1)
    stopped = anns.until("race", lambda frame: frame["racers"][1]["end_reason"])
    assert [r["end_reason"] for r in stopped["racers"]] == [None, "abandoned"]
    assert (stopped["state"], summary(stopped)[0]) == ("running", (1, "Bob", 1))
