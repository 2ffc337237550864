"""Bots and ghosts, on a running site."""

from itertools import pairwise
from statistics import median

import pytest

from games.engine import GAMES, Record
from games.solver.ladder import bot_game
from tests.support.vectors import moves_of

GAME = "milligan-harp"


def begin(player, race):
    socket = player.sit(race)
    player.post(f"/races/{race['id']}/ready")
    player.server.skip_countdown(race["id"])
    socket.until("state", seq=0)
    return socket


def race_bots(player, *strengths):
    race = player.post("/races", game=GAME, seed="vector-0", seats=len(strengths) + 1)
    for strength in strengths:
        race = player.post(f"/races/{race['id']}/bots", strength=strength)
    return race, begin(player, race)


@pytest.mark.both_backends
def test_bots_are_labelled_unrated_judged_and_accept_a_rematch(server, account):
    ann = account()
    race, socket = race_bots(ann, "strong", "strong", "casual")
    assert [(r["player"]["name"], r["player"]["bot"]) for r in race["racers"][1:]] == [
        ("Strong bot", True),
        ("Strong bot 2", True),
        ("Casual bot", True),
    ]
    socket.until("progress", lambda frame: frame["seq"] > 0)
    socket.resign()
    finished = socket.until("race", state="finished")
    assert not finished["rated"]
    for bot in finished["racers"][1:]:
        record = Record.from_json(ann.get(f"/plays/{bot['play']}/record"))
        assert len(record.moves) == bot["seq"] > 10
        assert record.replay().position.home == bot["home"]

    server.stock_pool("vector-1")
    rematch = ann.post(f"/races/{race['id']}/rematch")
    assert (rematch["state"], rematch["host"]) == ("countdown", ann.player["id"])
    assert [r["player"] for r in rematch["racers"]] == [r["player"] for r in race["racers"]]


def test_only_the_host_adds_a_bot_and_a_bot_never_hosts(guest):
    host, friend = guest(), guest()
    path = f"/races/{host.post('/races', game=GAME, seed='1', seats=3)['id']}"
    host.post(f"{path}/bots", strength="casual")
    friend.post(f"{path}/join")
    assert friend.request("POST", f"{path}/bots", strength="casual").status_code == 403
    assert host.request("POST", f"{path}/bots", strength="casual").status_code == 409
    assert host.call("DELETE", f"{path}/seats/{host.player['id']}")["host"] == friend.player["id"]
    assert friend.call("DELETE", f"{path}/seats/{friend.player['id']}")["state"] == "cancelled"


def test_a_bot_carries_on_after_the_server_is_killed(start_server, guest):
    server = start_server()
    ann = guest(on=server)
    race, socket = race_bots(ann, "strong")
    before = socket.until("progress", lambda frame: frame["seq"] > 0)
    server.kill()
    server.start()
    again = ann.open_play(socket.play_id)
    again.until("progress", lambda frame: frame["seq"] > before["seq"] + 1)
    record = ann.get(f"/plays/{before['play']}/record")
    planned = bot_game(GAMES[GAME], "vector-0", "strong", before["play"])
    assert (
        list(zip(record["moves"], record["times_ms"], strict=True))
        == planned[: len(record["moves"])]
    )
    assert ann.get(f"/races/{race['id']}")["racers"][1]["away"] is False


def test_a_bot_plays_at_a_persons_pace():
    def gap(strength):
        times = [ms for _, ms in bot_game(GAMES[GAME], "vector-0", strength, "quirks")]
        return median(later - earlier for earlier, later in pairwise(times))

    assert 700 < gap("strong") < gap("casual") < 5000


def test_a_ghost_repeats_a_run_at_its_pace_and_both_see_the_outcome(in_process, account, guest):
    ann, friend = account(), guest("<Bob>")
    run = ann.practise()
    run.play([*moves_of()[:40], "u"])
    assert friend.request("POST", f"/plays/{run.play_id}/ghost").status_code == 409
    run.resign()
    in_process.sql("UPDATE plays_loggedmove SET time_ms = seq * 700 WHERE play_id = ?", run.play_id)

    race = friend.post(f"/plays/{run.play_id}/ghost")
    ghost = race["racers"][1]
    assert (ghost["player"]["name"], ghost["player"]["ghost"], race["rated"]) == (
        f"Ghost of {ann.player['name']}",
        True,
        False,
    )
    socket = begin(friend, race)
    in_process.wait(2)
    assert socket.until("progress", lambda frame: frame["seq"] > 0)["seq"] < 41
    socket.play(moves_of()[:90])
    socket.resign()
    in_process.wait(2)
    assert socket.until("race", state="finished")["standings"][0]["play"] == socket.play_id

    original, copy = (ann.get(f"/plays/{play}/record") for play in (run.play_id, ghost["play"]))
    assert (copy["moves"], copy["times_ms"]) == (original["moves"], original["times_ms"])
    for page in (f"/plays/{run.play_id}/challenge", f"/players/{ann.player['name']}"):
        text = ann.http.get(page).text
        assert "&lt;Bob&gt;" in text
        assert "Beat it" in text
    assert friend.request("POST", f"/races/{race['id']}/rematch").status_code == 409
