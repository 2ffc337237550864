"""What a bot's author uses."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from games.core.plays.legal import legal_moves
from games.engine import GAMES, Game, parse_move
from tests.support.vectors import VECTORS

ROOT = Path(__file__).parents[2]
# Each distinct version is run once: today's, and those that programs were written from.
BOTS = (*sorted(ROOT.glob("tests/data/stored/*/bot.py")), ROOT / "docs/examples/bot.py")
EXAMPLES = {file.read_text(): file for file in BOTS}


def test_legal_moves_from_a_view_are_those_of_the_position():
    for record in VECTORS[::4]:
        game = Game.deal(GAMES[record["game"]], record["seed"])
        for text in record["moves"]:
            game = game.play(parse_move(text))
            assert legal_moves(game.rules, game.view()) == sorted(map(str, game.legal_moves()))


def test_other_origins_may_read_but_are_given_no_credentials(db, client):
    read = client.get("/api/v1/ratings/milligan-harp", headers={"origin": "https://a.example"})
    assert (read.json()["standings"], read["Access-Control-Allow-Origin"]) == ([], "*")
    assert "Access-Control-Allow-Credentials" not in read
    assert "Access-Control-Allow-Origin" not in client.post("/api/v1/guests")
    assert "Access-Control-Allow-Origin" not in client.get("/lobby")


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=lambda file: file.parent.name)
def test_the_example_bot_accepts_an_invitation_and_fetches_its_record(server, account, example):
    program, ann = account(), account()
    token = program.make_token("x")
    command = [sys.executable, example, server.url, token, "1"]
    direct = {"no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, env=direct, text=True, stdout=-1, stderr=-1) as running:
        ann.post("/invitations", to=program.player["name"], game="endless-harp-open", seed="1")
        [play] = ann.socket("/me").until("activity", where=lambda frame: frame["plays"])["plays"]
        socket = ann.open_play(play["id"])
        ann.post(f"/races/{play['race']}/ready")
        assert "legal" not in socket.until("state")
        socket.resign()
        printed, errors = running.communicate(timeout=60)
    race = ann.get(f"/races/{play['race']}")
    assert (errors, race["racers"][1]["phrase"]) == ("", "good_game")
    assert race["standings"][0]["player"]["bot"]
    program.headers = {"Authorization": f"Bearer {token}"}
    [record] = program.get("/me/records")["records"]
    assert record["moves"] == json.loads(printed)["moves"] != []
