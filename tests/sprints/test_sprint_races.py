"""Sprints on a running site, as a program meets them."""

import json

import pytest
from msgspec import to_builtins

from games.engine import GAMES
from tests.support.client import begin_race
from tests.support.vectors import sprint, sprint_win

SPRINT = {"seed": None, "length": "sprint"}


@pytest.mark.parametrize("game", GAMES)
def test_a_sprint_from_its_start_to_its_record(server, guest, tmp_path, game):
    ann, bob, known = guest("Ann"), guest("Bob"), sprint(game)
    server.stock_sprints(0, game=game)
    race, anns, bobs = begin_race(ann, bob, game=game, **SPRINT)
    assert (race["time_limit"], race["seed"], race["opening"]) == (300, None, None)
    first = anns.heard[-1]
    assert first["view"] == to_builtins(known.start().view())
    assert (first["undoable"], first["start_home"]) == (0, known.start().position.home)
    bobs.move(1, "u")
    assert bobs.until("error")["code"] == "illegal_move"

    win = sprint_win(game)
    assert anns.play(win)["home"] == 104
    result = bobs.until("race", state="finished")
    opening = list(map(str, known.moves[: known.opening]))
    assert (result["seed"], result["opening"]) == (known.seed, opening)
    assert [(s["home"], s["moves"]) for s in result["standings"]] == [
        (104, len(win)),
        (first["home"], 0),
    ]
    record = bob.get(f"/plays/{anns.play_id}/record")
    assert (record["moves"], record["opening"]) == (opening + win, len(opening))
    assert set(record["times_ms"][: len(opening)]) == {0}
    (tmp_path / "win.json").write_text(json.dumps(record))
    assert server.run("verify", tmp_path / "win.json").returncode == 0

    replay = bob.get(f"/races/{race['id']}/replay")
    assert replay["deal"] == first["view"]
    assert [step["move"] for step in replay["opening"]["steps"]] == opening
    assert [step["move"] for step in replay["tracks"][0]["steps"]] == win


@pytest.mark.both_backends
def test_a_sprint_is_rematched_raced_as_a_ghost_and_practised(server, guest):
    ann, bob = guest(), guest()
    server.stock_sprints(1)
    race, anns, bobs = begin_race(ann, bob, **SPRINT, safe_undo=True, idle_limit=60)
    start = anns.heard[-1]["view"]
    anns.play(sprint_win(number=1))
    bobs.until("race", state="finished")

    server.stock_sprints(2)
    again = ann.post(f"/races/{race['id']}/rematch")
    assert (again["length"], again["safe_undo"], again["idle_limit"]) == ("sprint", True, 60)
    assert again["commitment"] != race["commitment"]

    practice = bob.post("/plays", game="milligan-harp", sprint=anns.play_id)
    assert bob.open_play(practice["id"]).until("state")["view"] == start

    ghostly = bob.post(f"/plays/{anns.play_id}/ghost")
    socket = bob.sit(ghostly)
    bob.post(f"/races/{ghostly['id']}/ready")
    server.skip_countdown(ghostly["id"])
    assert socket.until("state")["view"] == start
    winner = socket.until("race", state="finished")["standings"][0]
    assert (winner["player"]["ghost"], winner["home"]) == (True, 104)


def test_bots_keep_their_pace_until_the_player_skips(in_process, guest):
    ann = guest()
    in_process.stock_sprints(3)
    race = ann.post("/races", game="milligan-harp", length="sprint")
    path, socket = f"/races/{race['id']}", ann.sit(race)
    ann.post(f"{path}/bots", strength="strong")
    assert ann.call("PUT", f"{path}/pace", hurry=False)["bots_hurry"] is False
    ann.post(f"{path}/ready")
    in_process.skip_countdown(race["id"])
    socket.until("state")
    socket.move(1, sprint_win(number=3)[0])
    socket.resign()
    in_process.wait(15)
    socket.until("progress", where=lambda frame: frame["play"] != socket.play_id and frame["seq"])
    assert ann.get(path)["state"] == "running"
    ann.call("PUT", f"{path}/pace", hurry=True)
    in_process.wait(2)
    assert socket.until("race", state="finished")["standings"][0]["player"]["bot"]


@pytest.mark.both_backends
def test_the_first_queue_to_find_a_match_seats_the_player_and_rates_its_own_length(server, account):
    ann, bob = account(), account()
    server.stock_sprints(4)
    paths = ["milligan-harp?length=sprint", "milligan-harp?length=full", "endless-harp"]
    queues = [ann.socket(f"/queue/{path}") for path in paths]
    for queue in queues:
        queue.until("queued")
    bobs = bob.socket(f"/queue/{paths[0]}").until("matched")
    [seat] = {(frame["race"], frame["play"]) for frame in (q.until("matched") for q in queues)}
    race = ann.get(f"/races/{seat[0]}")
    assert (race["length"], race["rated"], race["safe_undo"]) == ("sprint", True, True)

    sockets = [ann.open_play(seat[1]), bob.open_play(bobs["play"])]
    server.skip_countdown(race["id"])
    for socket in sockets:
        socket.until("state")
    sockets[1].play(sprint_win(number=4)[:1])
    sockets[0].play(sprint_win(number=4))
    assert sockets[1].until("race", state="finished")["racers"][0]["rating"]["change"]
    name = ann.player["name"]
    assert name in ann.http.get("/ratings/milligan-harp.csv?length=sprint").text
    assert name not in ann.http.get("/ratings/milligan-harp.csv").text


def test_bad_terms_are_refused_by_name(guest):
    ann = guest()
    for field, terms in [
        ("length", {"length": "blitz"}),
        ("idle_limit", {"idle_limit": 4}),
        ("idle_limit", {"idle_limit": "60"}),
        ("allowance", {"length": "sprint", "allowance": 30}),
        ("difficulty", {"length": "sprint", "difficulty": "brutal"}),
        ("safe_undo", {"safe_undo": "yes"}),
        ("seed", {"length": "sprint", "seed": "42"}),
    ]:
        answer = ann.request("POST", "/races", game="milligan-harp", **terms)
        assert (answer.status_code, field in answer.json()["message"]) == (422, True), terms
    answer = ann.request("POST", "/plays", game="milligan-harp", seed="1", moves=["s"], opening=2)
    assert (answer.status_code, "opening" in answer.json()["message"]) == (422, True)
    assert "brutal" in ann.http.get("/play/milligan-harp?length=sprint&difficulty=brutal").text
    assert "blitz" in ann.http.get("/play/milligan-harp?length=blitz").text
    assert ann.socket("/queue/milligan-harp?length=blitz").close_code() == 4422
