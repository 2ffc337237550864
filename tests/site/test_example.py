import subprocess
import sys
from pathlib import Path

import pytest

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
