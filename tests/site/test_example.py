import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "racer.py"


@pytest.mark.one_backend
def test_the_example_client_races_with_an_accounts_token(server, account, guest):
    program, host = account(), guest("Ann")
    token = re.search(r'readonly value="([^"]+)', program.submit("/accounts/", label="x").text)[1]
    program.post("/me/bot")
    race = host.post("/races", game="milligan-harp", seed="vector-0")
    socket = host.sit(race)
    host.post(f"/races/{race['id']}/ready")
    command = [sys.executable, EXAMPLE, server.url, token, race["id"]]
    direct = {"no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, env=direct, text=True, stdout=-1, stderr=-1) as running:
        socket.until("state")
        socket.resign()
        printed, errors = running.communicate(timeout=60)
    winner = socket.until("race", state="finished")["standings"][0]
    assert (errors, winner["player"]["bot"], winner["moves"] > 9) == ("", True, True)
    assert printed.splitlines() == [f"1 {program.player['name']} {winner['home']}", "2 Ann 0"]
