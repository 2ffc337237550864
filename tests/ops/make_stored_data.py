"""Keeps what this version stores and offers: `python -m tests.ops.make_stored_data VERSION`.

Run it for each release. Never remake the data of an earlier one.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.client import PASSWORD, Client, begin_race, quick_match
from tests.support.server import Server
from tests.support.services import wait_until
from tests.support.vectors import moves_of, sprint_win

GAME, DAY = "milligan-harp", "2026-01-05"
WIN = moves_of()


def play_everything(server):
    """Gives the API paths that show it, the plays' ids, and what else a test needs."""
    ann, bob = Client(server).as_account("Ann"), Client(server).as_account("Bob")
    guest = Client(server).as_guest("Zoë ♠")
    token = ann.make_token("kept")

    server.stock_pool("vector-0")
    rated, anns, bobs = quick_match(ann, bob)
    bobs.play([*WIN[:30], "u"])
    anns.play(WIN)
    by_link, first, second = begin_race(guest, bob, game="endless-harp", undo=False)
    first.play(moves_of("endless-harp")[:150])
    first.resign()
    second.resign()
    haunted = guest.post(f"/plays/{bobs.play_id}/ghost")
    against_bot = guest.post("/races", game="endless-harp-open", seed="vector-0")
    guest.post(f"/races/{against_bot['id']}/bots", strength="casual")
    for race in (haunted, against_bot):
        socket = guest.sit(race)
        guest.post(f"/races/{race['id']}/ready")
        socket.until("state")
        socket.resign()
        socket.until("race", state="finished")

    server.stock_pool("vector-1")
    attempts = [player.attempt_daily() for player in (ann, bob, guest)]
    for socket, count in zip(attempts, (120, 60, 90), strict=True):
        socket.play(moves_of(seed="vector-1")[:count])
        socket.resign()
    wait_until(lambda: not server.sql("SELECT 1 FROM daily_attempt WHERE is_open"))
    today = ann.post(f"/daily/{GAME}/plays")["day"]
    server.sql("UPDATE daily_daily SET day = ?", DAY)
    for table, column in (
        ("leaderboard", "id"),
        ("band", "leaderboard_id"),
        ("entry", "leaderboard_id"),
    ):
        server.sql(
            f"UPDATE leaderboards_{table} SET {column} = ? WHERE {column} = ?",
            *(f"daily-{GAME}-{DAY}", f"daily-{GAME}-{today}"),
        )
    ann.get(f"/daily/{GAME}/{DAY}")

    together = [*play_together(server, ann, bob), play_apart(ann, bob)]
    review = ann.post(f"/plays/{anns.play_id}/review")["id"]
    wait_until(lambda: ann.get(f"/reviews/{review}")["state"] == "done", seconds=150)
    unfinished = {"state": ann.practise().play(WIN[:70]), "rest": WIN[70:]}
    races = [f"/races/{race['id']}" for race in (rated, by_link, haunted, against_bot)]
    plays = [play for (play,) in server.sql("SELECT id FROM plays_play ORDER BY created_at")]
    paths = [*races, f"/daily/{GAME}/{DAY}", f"/reviews/{review}", *together]
    return paths, plays, {"token": token, "login": ["Ann", PASSWORD], "unfinished": unfinished}


def play_together(server, ann, bob):
    """A rated sprint by invitation, and a club's tournament. Gives the API paths that show them."""
    ann.call("PUT", "/me/follows/Bob")
    server.stock_sprints(0)
    invitation = ann.post("/invitations", to="Bob", game=GAME, length="sprint", rated=True)
    sprint = {"id": bob.post(f"/invitations/{invitation['id']}/accept")["race"]}
    boards = [player.sit(sprint) for player in (ann, bob)]
    for player in (ann, bob):
        player.post(f"/races/{sprint['id']}/ready")
    for board, count in zip(boards, (9, None), strict=True):
        board.until("state")
        board.play(sprint_win()[:count])
    boards[0].until("race", state="finished")

    club = ann.post("/clubs", name="Harpists", description="In the back room.")["id"]
    bob.post(f"/clubs/{club}/join")
    plan = {"name": "Club night", "game": GAME, "rounds": 1, "seeds": ["vector-0"], "club": club}
    night = f"/tournaments/{ann.post('/tournaments', **plan, length='full')['id']}"
    for player in (ann, bob):
        player.post(f"{night}/join")
    ann.post(f"{night}/start")
    boards = [each.open_play(each.post(f"{night}/plays")["id"]) for each in (ann, bob)]
    for board, count in zip(boards, (50, 20), strict=True):
        board.until("state")
        board.play(WIN[:count])
        board.resign()
    wait_until(lambda: ann.get(f"/clubs/{club}/league")["total"] == 2)
    return [
        *(f"/races/{sprint['id']}", night, f"{night}/rounds/1"),
        *(f"/clubs/{club}{part}" for part in ("", "/members", "/league")),
    ]


def play_apart(ann, bob):
    """A game from offline, and a race at any time, whose API path is given."""
    ann.post("/offline-plays", id="a" * 16, game=GAME, seed="vector-0", moves=WIN)
    race = ann.post("/races", game=GAME, seed="vector-0", start="any_time")
    for player, count in ((ann, 30), (bob, 50)):
        board = player.sit(race)
        player.post(f"/races/{race['id']}/ready")
        board.until("state")
        board.play(WIN[:count])
        board.resign()
    wait_until(lambda: ann.get(f"/races/{race['id']}")["state"] == "finished")
    return f"/races/{race['id']}"


def main(name):
    folder = Path(__file__).parents[1] / "data" / "stored" / name
    folder.mkdir(parents=True)
    for example in (folder.parents[3] / "docs" / "examples").glob("*.py"):
        shutil.copy(example, folder)
    with tempfile.TemporaryDirectory() as data_dir:
        server = Server(data_dir).start()
        try:
            paths, plays, expected = play_everything(server)
            reader = Client(server)
            records = [f"/plays/{play}/record" for play in plays]
            expected["answers"] = {path: reader.get(path) for path in (*paths, *records)}
            downloads = (
                f"/ratings/{GAME}.csv",
                f"/points/{GAME}/all.csv",
                f"/ratings/{GAME}.csv?length=sprint",
            )
            expected["downloads"] = {path: reader.http.get(path).text for path in downloads}
            lines = (json.dumps(expected["answers"][path]) + "\n" for path in records)
            (folder / "records.jsonl").write_text("".join(lines))
            verified = server.run("verify", "--json", folder / "records.jsonl").stdout
            expected["verified"] = [json.loads(line) for line in verified.splitlines()]
            for verdict in expected["verified"]:
                del verdict["file"]
            server.run("backup", folder / "site.jsonl.gz").check_returncode()
        finally:
            server.stop()
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")
    facts = subprocess.check_output([sys.executable, "-m", "tests.ops.interface"])
    (folder / "facts.txt").write_bytes(facts)


if __name__ == "__main__":
    main(sys.argv[1])
