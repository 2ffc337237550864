import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.services import wait_until

ROOT = Path(__file__).parents[2]
RELEASED = sorted(ROOT.glob("tests/data/stored/*/racer.py"))
# Each distinct version is run once: today's, and those that programs were written from.
EXAMPLES = {file.read_text(): file for file in (*RELEASED, ROOT / "docs/examples/racer.py")}


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=lambda file: file.parent.name)
def test_the_example_client_races_with_an_accounts_token(server, account, guest, example):
    program, host = account(), guest("Ann")
    token = program.make_token("x")
    program.post("/me/bot")
    race = host.post("/races", game="milligan-harp", seed="vector-0")
    socket = host.sit(race)
    host.post(f"/races/{race['id']}/ready")
    command = [sys.executable, example, server.url, token, race["id"]]
    direct = {"no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, env=direct, text=True, stdout=-1, stderr=-1) as running:
        socket.until("state")
        socket.resign()
        printed, errors = running.communicate(timeout=60)
    winner = socket.until("race", state="finished")["standings"][0]
    assert (errors, winner["player"]["bot"], winner["moves"] > 9) == ("", True, True)
    assert printed.splitlines() == [f"1 {program.player['name']} {winner['home']}", "2 Ann 0"]


def test_the_example_entrant_plays_every_round_of_a_tournament(server, guest):
    organiser, program = guest(), guest("Tin")
    plan = {"name": "A", "game": "endless-harp", "length": "full", "seeds": ["1", "2"], "pause": 0}
    path = f"/tournaments/{(made := organiser.post('/tournaments', **plan, rounds=2))['id']}"
    token = program.headers["Authorization"].split()[1]
    command = [sys.executable, ROOT / "docs/examples/entrant.py", server.url, token, made["id"]]
    direct = {"no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, env=direct, text=True, stdout=-1, stderr=-1) as running:
        wait_until(lambda: organiser.get(path)["total"])
        organiser.post(f"{path}/start")
        assert running.communicate(timeout=90) == ("1 Tin 200\n", "")


def test_the_first_program_in_the_manual_plays_a_move(server):
    source = (ROOT / "docs/programs.md").read_text().split("```")[1].removeprefix("python")
    source = source.replace("127.0.0.1:8000", server.url.removeprefix("http://"))
    direct = {"no_proxy": "127.0.0.1"}
    printed = subprocess.check_output([sys.executable, "-c", source], env=direct, text=True)
    assert printed == "1 move is stored.\n"
