"""A site that is stopped in the middle of everything, and the checks that it then carries on.

`python -m tests.ops.mid_race PROGRAM` plays it, and `mid_round.py`, on a release's `harpsite`
program. It upgrades each in place on both databases, and keeps a backup for `test_upgrading.py`.
"""

import json
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.ops import mid_round
from tests.support.client import Client, quick_match
from tests.support.server import HARPSITE, Server
from tests.support.services import Postgres, wait_until
from tests.support.vectors import moves_of

DATA = Path(__file__).parents[1] / "data"
GAME, WIN = "milligan-harp", moves_of()


def begin_everything(server):
    """Returns what `carry_on` needs to know."""
    ann, bob, gone = (Client(server).as_account(name) for name in ("Ann", "Bob", "Gone"))
    cy = Client(server).as_guest("Cy")
    runs = [player.practise() for player in (ann, gone)]
    for run in runs:
        run.play(WIN[:40])
        run.resign()
    haunted = [cy.post(f"/plays/{run.play_id}/ghost")["id"] for run in runs]
    with_gone = cy.post("/races", game=GAME, seed="1", seats=3)["id"]
    gone.post(f"/races/{with_gone}/join")
    for player in (gone, cy):
        player.post(f"/races/{with_gone}/ready")
    cy.post(f"/races/{with_gone}/start")
    gone.delete_account()
    with_bots = cy.post("/races", game=GAME, seed="vector-0", seats=3)["id"]
    for _ in range(2):
        cy.post(f"/races/{with_bots}/bots", strength="casual")

    server.stock_pool("vector-0")
    rated, anns, bobs = quick_match(ann, bob)
    bobs.play(WIN[:20])
    state = anns.play(WIN[:60])
    record = {"format": 1, "game": GAME, "seed": "vector-0", "moves": WIN[:-3]}
    names = {
        race: [racer["player"]["name"] for racer in cy.get(f"/races/{race}")["racers"]]
        for race in (*haunted, with_gone, with_bots)
    }
    return {
        "race": rated["id"],
        "state": state,
        "names": names,
        "with_bots": with_bots,
        "guest": cy.headers,
        "review": cy.post("/reviews", **record)["id"],
    }


def carry_on(server, facts):
    ann, cy = Client(server), Client(server)
    cy.headers = facts["guest"]
    with ExitStack() as stack:
        stack.callback(ann.close)
        stack.callback(cy.close)
        ann.log_in("Ann")
        socket = ann.open_play(facts["state"]["play"])
        state = socket.until("state")
        for key in ("seq", "view", "best", "undoable", "ended"):
            assert state[key] == facts["state"][key]
        socket.play(WIN[60:], 61)
        standings = socket.until("race", state="finished")["standings"]
        results = [(row["player"]["name"], row["moves"]) for row in standings]
        assert results == [("Ann", len(WIN)), ("Bob", 20)]

        for race, names in facts["names"].items():
            players = [racer["player"] for racer in cy.get(f"/races/{race}")["racers"]]
            assert [player["name"] for player in players] == names
            assert [bool(player["naming"]) for player in players] == [n != "Cy" for n in names]
        against_bots = cy.sit({"id": facts["with_bots"]})
        cy.post(f"/races/{facts['with_bots']}/ready")
        against_bots.until("progress", lambda frame: frame["seq"] > 0)
        wait_until(lambda: cy.get(f"/reviews/{facts['review']}")["state"] == "done", seconds=150)
    assert not server.tracebacks()


SCENES = {
    "mid-race": (begin_everything, carry_on),
    "mid-round": (mid_round.begin_everything, mid_round.carry_on),
}


def upgrade_in_place(scene, server, version):
    begin, go_on = SCENES[scene]
    try:
        facts = begin(server.start())
    finally:
        server.kill()
    backup = DATA / scene / f"{version}.jsonl.gz"
    if not backup.exists():
        backup.parent.mkdir(exist_ok=True)
        server.run("backup", backup).check_returncode()
        backup.with_name(f"{version}.json").write_text(json.dumps(facts) + "\n")
    server.command[0] = HARPSITE
    try:
        go_on(server.start(), facts)
    finally:
        server.stop()
    print(f"Upgraded {version} {scene} on", "PostgreSQL." if server.is_on_postgres else "SQLite.")


def main(program):
    version = subprocess.check_output([program, "--version"], text=True).strip()
    postgres = Postgres().start()
    try:
        for scene in ["mid-race"] if version == "0.1.0" else SCENES:  # It has no tournaments.
            for variables in ({"DATABASE_URL": postgres.new_database()}, {}):
                with tempfile.TemporaryDirectory() as folder:
                    upgrade_in_place(scene, Server(folder, program=program, **variables), version)
    finally:
        postgres.remove()


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
